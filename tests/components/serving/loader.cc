// Serves one SavedModel over its standard streams, loaded as TF Serving loads it: in C++, with XLA off.
//
// Usage: loader SAVED_MODEL [OP_LIBRARY ...]
// A message is its size, a newline and a NameAttrList. A request has a signature's name and its
// inputs. An answer has the outputs, or else an error in place of the name.

#include <iostream>
#include <string>
#include <vector>

#include "tensorflow/c/c_api.h"
#include "tensorflow/cc/saved_model/loader.h"

namespace tensorflow {
void DisableXlaCompilation();  // its header pulls in much of XLA
}
using namespace tensorflow;

NameAttrList Predict(const SavedModelBundle& model, const NameAttrList& request) {
  const SignatureDef& signature = model.GetSignatures().at(request.name());
  std::vector<std::pair<std::string, Tensor>> inputs;
  for (const auto& [key, value] : request.attr()) {
    inputs.emplace_back(signature.inputs().at(key).name(), Tensor());
    if (!inputs.back().second.FromProto(value.tensor())) std::abort();
  }
  std::vector<std::string> keys, nodes;
  for (const auto& [key, output] : signature.outputs()) {
    keys.push_back(key);
    nodes.push_back(output.name());
  }
  std::vector<Tensor> outputs;
  NameAttrList answer;
  answer.set_name(std::string(model.GetSession()->Run(inputs, nodes, {}, &outputs).message()));
  for (size_t i = 0; i < outputs.size(); ++i) {
    outputs[i].AsProtoField((*answer.mutable_attr())[keys[i]].mutable_tensor());
  }
  return answer;
}

int main(int count, char** arguments) {
  DisableXlaCompilation();
  TF_Status* status = TF_NewStatus();
  for (int i = 2; i < count; ++i) {
    TF_LoadLibrary(arguments[i], status);
    if (TF_GetCode(status) != TF_OK) return std::cerr << TF_Message(status), 1;
  }
  SavedModelBundle model;
  auto loaded = LoadSavedModel(SessionOptions(), RunOptions(), arguments[1], {"serve"}, &model);
  if (!loaded.ok()) return std::cerr << loaded.message(), 1;

  for (size_t size; std::cin >> size && std::cin.get();) {
    std::string bytes(size, 0);
    NameAttrList request;
    if (!std::cin.read(bytes.data(), size) || !request.ParseFromString(bytes)) return 1;
    bytes = Predict(model, request).SerializeAsString();
    std::cout << bytes.size() << '\n' << bytes << std::flush;
  }
}
