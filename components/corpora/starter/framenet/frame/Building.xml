<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Building">
  <FE name="Agent" coreType="Core"/>
  <FE name="Instrument" coreType="Peripheral"/>
  <FE name="Place" coreType="Peripheral"/>
  <FE name="Purpose" coreType="Peripheral"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Means" coreType="Peripheral"/>
  <FE name="Components" coreType="Core"/>
  <FE name="Created_entity" coreType="Core"/>
  <FE name="Result" coreType="Extra-Thematic"/>
  <FE name="Depictive" coreType="Extra-Thematic"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Beneficiary" coreType="Extra-Thematic"/>
  <FE name="Duration" coreType="Extra-Thematic"/>
  <FE name="Particular_iteration" coreType="Extra-Thematic"/>
  <FE name="Descriptor" coreType="Extra-Thematic"/>
  <FE name="Period_of_iterations" coreType="Extra-Thematic"/>
  <lexUnit name="assemble.v"/>
  <lexUnit name="glue.v"/>
  <lexUnit name="build.v"/>
  <lexUnit name="weld.v"/>
  <lexUnit name="put together.v"/>
  <lexUnit name="construct.v"/>
  <lexUnit name="assembly.n"/>
  <lexUnit name="construction.n"/>
  <lexUnit name="make.v"/>
  <lexUnit name="fit together.v"/>
  <lexUnit name="piece together.v"/>
  <lexUnit name="erect.v"/>
  <lexUnit name="raise.v"/>
  <lexUnit name="fashion.v"/>
  <lexUnit name="construction [entity].n"/>
</frame>
