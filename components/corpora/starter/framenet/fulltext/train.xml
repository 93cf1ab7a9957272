<?xml version="1.0" encoding="UTF-8"?>
<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">
<header/>
<sentence ID="1" externalID="starter/flea-market">
  <text>Dora sold the clock to a tourist .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="3"/>
      <label name="" start="5" end="8"/>
      <label name="" start="10" end="12"/>
      <label name="" start="14" end="18"/>
      <label name="" start="20" end="21"/>
      <label name="" start="23" end="23"/>
      <label name="" start="25" end="31"/>
      <label name="" start="33" end="33"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="5" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="3"/>
      <label name="Goods" start="10" end="18"/>
      <label name="Buyer" start="20" end="31"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="2" externalID="starter/flea-market">
  <text>My brother bought a lamp for ten euros .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="9"/>
      <label name="" start="11" end="16"/>
      <label name="" start="18" end="18"/>
      <label name="" start="20" end="23"/>
      <label name="" start="25" end="27"/>
      <label name="" start="29" end="31"/>
      <label name="" start="33" end="37"/>
      <label name="" start="39" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="brother.n">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="1"/>
      <label name="Alter" start="3" end="9"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="16"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="9"/>
      <label name="Goods" start="18" end="23"/>
      <label name="Money" start="25" end="37"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="3" externalID="starter/flea-market">
  <text>The vendors arrived at the square before dawn .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="18"/>
      <label name="" start="20" end="21"/>
      <label name="" start="23" end="25"/>
      <label name="" start="27" end="32"/>
      <label name="" start="34" end="39"/>
      <label name="" start="41" end="44"/>
      <label name="" start="46" end="46"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="vendor.n">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="10"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="4" end="10"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="arrive.v">
    <layer rank="1" name="Target">
      <label name="Target" start="12" end="18"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="10"/>
      <label name="Goal" start="20" end="32"/>
      <label name="Time" start="34" end="44"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="4" externalID="starter/flea-market">
  <text>She put the coins in a tin .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="6"/>
      <label name="" start="8" end="10"/>
      <label name="" start="12" end="16"/>
      <label name="" start="18" end="19"/>
      <label name="" start="21" end="21"/>
      <label name="" start="23" end="25"/>
      <label name="" start="27" end="27"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="put.v">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="6"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="2"/>
      <label name="Theme" start="8" end="16"/>
      <label name="Goal" start="18" end="25"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="5" externalID="starter/flea-market">
  <text>I want that teapot .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="5"/>
      <label name="" start="7" end="10"/>
      <label name="" start="12" end="17"/>
      <label name="" start="19" end="19"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="want.v">
    <layer rank="1" name="Target">
      <label name="Target" start="2" end="5"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="0" end="0"/>
      <label name="Focal_participant" start="7" end="17"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="6" externalID="starter/flea-market">
  <text>The buyer asked us to wait .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="8"/>
      <label name="" start="10" end="14"/>
      <label name="" start="16" end="17"/>
      <label name="" start="19" end="20"/>
      <label name="" start="22" end="25"/>
      <label name="" start="27" end="27"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buyer.n">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="4" end="8"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="ask.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="14"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="8"/>
      <label name="Addressee" start="16" end="17"/>
      <label name="Message" start="19" end="25"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="7" externalID="starter/flea-market">
  <text>We walked slowly between the stalls .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="8"/>
      <label name="" start="10" end="15"/>
      <label name="" start="17" end="23"/>
      <label name="" start="25" end="27"/>
      <label name="" start="29" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="walk.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="1"/>
      <label name="Manner" start="10" end="15"/>
      <label name="Path" start="17" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="8" externalID="starter/flea-market">
  <text>The records were sold on Sunday .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="15"/>
      <label name="" start="17" end="20"/>
      <label name="" start="22" end="23"/>
      <label name="" start="25" end="30"/>
      <label name="" start="32" end="32"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="17" end="20"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Goods" start="0" end="10"/>
      <label name="Time" start="22" end="30"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="9" externalID="starter/flea-market">
  <text>The rug , the dealer said , was very old .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="6"/>
      <label name="" start="8" end="8"/>
      <label name="" start="10" end="12"/>
      <label name="" start="14" end="19"/>
      <label name="" start="21" end="24"/>
      <label name="" start="26" end="26"/>
      <label name="" start="28" end="30"/>
      <label name="" start="32" end="35"/>
      <label name="" start="37" end="39"/>
      <label name="" start="41" end="41"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="say.v">
    <layer rank="1" name="Target">
      <label name="Target" start="21" end="24"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Message" start="0" end="6"/>
      <label name="Message" start="28" end="39"/>
      <label name="Speaker" start="10" end="19"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="10" externalID="starter/flea-market">
  <text>A girl handed out leaflets at the gate .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="5"/>
      <label name="" start="7" end="12"/>
      <label name="" start="14" end="16"/>
      <label name="" start="18" end="25"/>
      <label name="" start="27" end="28"/>
      <label name="" start="30" end="32"/>
      <label name="" start="34" end="37"/>
      <label name="" start="39" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="hand out.v">
    <layer rank="1" name="Target">
      <label name="Target" start="7" end="16"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="5"/>
      <label name="Theme" start="18" end="25"/>
      <label name="Place" start="27" end="37"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="11" externalID="starter/picnic">
  <text>We ate sandwiches by the lake .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="5"/>
      <label name="" start="7" end="16"/>
      <label name="" start="18" end="19"/>
      <label name="" start="21" end="23"/>
      <label name="" start="25" end="28"/>
      <label name="" start="30" end="30"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="eat.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="5"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="1"/>
      <label name="Ingestibles" start="7" end="16"/>
      <label name="Place" start="18" end="28"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="12" externalID="starter/picnic">
  <text>Her aunt gave the children some plums .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="12"/>
      <label name="" start="14" end="16"/>
      <label name="" start="18" end="25"/>
      <label name="" start="27" end="30"/>
      <label name="" start="32" end="36"/>
      <label name="" start="38" end="38"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="aunt.n">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="7"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="2"/>
      <label name="Alter" start="4" end="7"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="give.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="12"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="7"/>
      <label name="Recipient" start="14" end="25"/>
      <label name="Theme" start="27" end="36"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="13" externalID="starter/picnic">
  <text>Emil put the basket on the grass .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="3"/>
      <label name="" start="5" end="7"/>
      <label name="" start="9" end="11"/>
      <label name="" start="13" end="18"/>
      <label name="" start="20" end="21"/>
      <label name="" start="23" end="25"/>
      <label name="" start="27" end="31"/>
      <label name="" start="33" end="33"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="put.v">
    <layer rank="1" name="Target">
      <label name="Target" start="5" end="7"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="3"/>
      <label name="Theme" start="9" end="18"/>
      <label name="Goal" start="20" end="31"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="14" externalID="starter/picnic">
  <text>The dog ran into the reeds .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="6"/>
      <label name="" start="8" end="10"/>
      <label name="" start="12" end="15"/>
      <label name="" start="17" end="19"/>
      <label name="" start="21" end="25"/>
      <label name="" start="27" end="27"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="run.v">
    <layer rank="1" name="Target">
      <label name="Target" start="8" end="10"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="6"/>
      <label name="Goal" start="12" end="25"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="15" externalID="starter/picnic">
  <text>They drank lemonade from paper cups .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="3"/>
      <label name="" start="5" end="9"/>
      <label name="" start="11" end="18"/>
      <label name="" start="20" end="23"/>
      <label name="" start="25" end="29"/>
      <label name="" start="31" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="drink.v">
    <layer rank="1" name="Target">
      <label name="Target" start="5" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="3"/>
      <label name="Ingestibles" start="11" end="18"/>
      <label name="Source" start="20" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="16" externalID="starter/picnic">
  <text>The twins wanted to build a raft .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="8"/>
      <label name="" start="10" end="15"/>
      <label name="" start="17" end="18"/>
      <label name="" start="20" end="24"/>
      <label name="" start="26" end="26"/>
      <label name="" start="28" end="31"/>
      <label name="" start="33" end="33"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="want.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="15"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="0" end="8"/>
      <label name="Event" start="17" end="31"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="build.v">
    <layer rank="1" name="Target">
      <label name="Target" start="20" end="24"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="8"/>
      <label name="Created_entity" start="26" end="31"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="17" externalID="starter/picnic">
  <text>I bought the melon from a farmer .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="7"/>
      <label name="" start="9" end="11"/>
      <label name="" start="13" end="17"/>
      <label name="" start="19" end="22"/>
      <label name="" start="24" end="24"/>
      <label name="" start="26" end="31"/>
      <label name="" start="33" end="33"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="2" end="7"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="0"/>
      <label name="Goods" start="9" end="17"/>
      <label name="Seller" start="19" end="31"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="18" externalID="starter/picnic">
  <text>My father said that the water was too cold .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="8"/>
      <label name="" start="10" end="13"/>
      <label name="" start="15" end="18"/>
      <label name="" start="20" end="22"/>
      <label name="" start="24" end="28"/>
      <label name="" start="30" end="32"/>
      <label name="" start="34" end="36"/>
      <label name="" start="38" end="41"/>
      <label name="" start="43" end="43"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="father.n">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="1"/>
      <label name="Alter" start="3" end="8"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="say.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="8"/>
      <label name="Message" start="15" end="41"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="19" externalID="starter/picnic">
  <text>We made it to the bus stop at seven .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="6"/>
      <label name="" start="8" end="9"/>
      <label name="" start="11" end="12"/>
      <label name="" start="14" end="16"/>
      <label name="" start="18" end="20"/>
      <label name="" start="22" end="25"/>
      <label name="" start="27" end="28"/>
      <label name="" start="30" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="make it.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="1"/>
      <label name="Goal" start="11" end="25"/>
      <label name="Time" start="27" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="20" externalID="starter/picnic">
  <text>A perfect afternoon .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="8"/>
      <label name="" start="10" end="18"/>
      <label name="" start="20" end="20"/>
    </layer>
    <layer rank="1" name="EXHAUSTIVE"/>
  </annotationSet>
</sentence>
<sentence ID="21" externalID="starter/workshop">
  <text>Yara built a table from old doors .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="3"/>
      <label name="" start="5" end="9"/>
      <label name="" start="11" end="11"/>
      <label name="" start="13" end="17"/>
      <label name="" start="19" end="22"/>
      <label name="" start="24" end="26"/>
      <label name="" start="28" end="32"/>
      <label name="" start="34" end="34"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="build.v">
    <layer rank="1" name="Target">
      <label name="Target" start="5" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="3"/>
      <label name="Created_entity" start="11" end="17"/>
      <label name="Components" start="19" end="32"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="22" externalID="starter/workshop">
  <text>He put the shelves together in an hour .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="5"/>
      <label name="" start="7" end="9"/>
      <label name="" start="11" end="17"/>
      <label name="" start="19" end="26"/>
      <label name="" start="28" end="29"/>
      <label name="" start="31" end="32"/>
      <label name="" start="34" end="37"/>
      <label name="" start="39" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="put together.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="5"/>
      <label name="Target" start="19" end="26"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="1"/>
      <label name="Created_entity" start="7" end="17"/>
      <label name="Duration" start="28" end="37"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="23" externalID="starter/workshop">
  <text>The carpenter sells chairs in the village .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="12"/>
      <label name="" start="14" end="18"/>
      <label name="" start="20" end="25"/>
      <label name="" start="27" end="28"/>
      <label name="" start="30" end="32"/>
      <label name="" start="34" end="40"/>
      <label name="" start="42" end="42"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="14" end="18"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="12"/>
      <label name="Goods" start="20" end="25"/>
      <label name="Place" start="27" end="40"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="24" externalID="starter/workshop">
  <text>Place the screws in this jar .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="4"/>
      <label name="" start="6" end="8"/>
      <label name="" start="10" end="15"/>
      <label name="" start="17" end="18"/>
      <label name="" start="20" end="23"/>
      <label name="" start="25" end="27"/>
      <label name="" start="29" end="29"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="place.v">
    <layer rank="1" name="Target">
      <label name="Target" start="0" end="4"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="6" end="15"/>
      <label name="Goal" start="17" end="27"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="25" externalID="starter/workshop">
  <text>The timber arrived on Tuesday .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="17"/>
      <label name="" start="19" end="20"/>
      <label name="" start="22" end="28"/>
      <label name="" start="30" end="30"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="arrive.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="17"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="9"/>
      <label name="Time" start="19" end="28"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="26" externalID="starter/workshop">
  <text>She told the apprentice to sweep the floor .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="11"/>
      <label name="" start="13" end="22"/>
      <label name="" start="24" end="25"/>
      <label name="" start="27" end="31"/>
      <label name="" start="33" end="35"/>
      <label name="" start="37" end="41"/>
      <label name="" start="43" end="43"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="tell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="7"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="2"/>
      <label name="Addressee" start="9" end="22"/>
      <label name="Message" start="24" end="41"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="27" externalID="starter/workshop">
  <text>His uncle gave him a chisel .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="8"/>
      <label name="" start="10" end="13"/>
      <label name="" start="15" end="17"/>
      <label name="" start="19" end="19"/>
      <label name="" start="21" end="26"/>
      <label name="" start="28" end="28"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="uncle.n">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="2"/>
      <label name="Alter" start="4" end="8"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="give.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="8"/>
      <label name="Recipient" start="15" end="17"/>
      <label name="Theme" start="19" end="26"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="28" externalID="starter/workshop">
  <text>The cabinet was assembled by two students .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="14"/>
      <label name="" start="16" end="24"/>
      <label name="" start="26" end="27"/>
      <label name="" start="29" end="31"/>
      <label name="" start="33" end="40"/>
      <label name="" start="42" end="42"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="assemble.v">
    <layer rank="1" name="Target">
      <label name="Target" start="16" end="24"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Created_entity" start="0" end="10"/>
      <label name="Agent" start="26" end="40"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="29" externalID="starter/workshop">
  <text>We want to buy a lathe .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="6"/>
      <label name="" start="8" end="9"/>
      <label name="" start="11" end="13"/>
      <label name="" start="15" end="15"/>
      <label name="" start="17" end="21"/>
      <label name="" start="23" end="23"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="want.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="6"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="0" end="1"/>
      <label name="Event" start="8" end="21"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="1"/>
      <label name="Goods" start="15" end="21"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="30" externalID="starter/workshop">
  <text>The customer told me that the drawer was stuck .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="11"/>
      <label name="" start="13" end="16"/>
      <label name="" start="18" end="19"/>
      <label name="" start="21" end="24"/>
      <label name="" start="26" end="28"/>
      <label name="" start="30" end="35"/>
      <label name="" start="37" end="39"/>
      <label name="" start="41" end="45"/>
      <label name="" start="47" end="47"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="tell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="13" end="16"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="11"/>
      <label name="Addressee" start="18" end="19"/>
      <label name="Message" start="21" end="45"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="31" externalID="starter/town-news">
  <text>The mayor announced the plan on Monday .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="8"/>
      <label name="" start="10" end="18"/>
      <label name="" start="20" end="22"/>
      <label name="" start="24" end="27"/>
      <label name="" start="29" end="30"/>
      <label name="" start="32" end="37"/>
      <label name="" start="39" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="announce.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="18"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="8"/>
      <label name="Message" start="20" end="27"/>
      <label name="Time" start="29" end="37"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="32" externalID="starter/town-news">
  <text>The town built a bridge in 1974 .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="13"/>
      <label name="" start="15" end="15"/>
      <label name="" start="17" end="22"/>
      <label name="" start="24" end="25"/>
      <label name="" start="27" end="30"/>
      <label name="" start="32" end="32"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="build.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="7"/>
      <label name="Created_entity" start="15" end="22"/>
      <label name="Time" start="24" end="30"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="33" externalID="starter/town-news">
  <text>A widow donated her piano to the school .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="6"/>
      <label name="" start="8" end="14"/>
      <label name="" start="16" end="18"/>
      <label name="" start="20" end="24"/>
      <label name="" start="26" end="27"/>
      <label name="" start="29" end="31"/>
      <label name="" start="33" end="38"/>
      <label name="" start="40" end="40"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="donate.v">
    <layer rank="1" name="Target">
      <label name="Target" start="8" end="14"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="6"/>
      <label name="Theme" start="16" end="24"/>
      <label name="Recipient" start="26" end="38"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="34" externalID="starter/town-news">
  <text>The sale of the mill angered many people .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="10"/>
      <label name="" start="12" end="14"/>
      <label name="" start="16" end="19"/>
      <label name="" start="21" end="27"/>
      <label name="" start="29" end="32"/>
      <label name="" start="34" end="39"/>
      <label name="" start="41" end="41"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sale.n">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="7"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Goods" start="9" end="19"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="35" externalID="starter/town-news">
  <text>Police urged drivers to avoid the centre .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="5"/>
      <label name="" start="7" end="11"/>
      <label name="" start="13" end="19"/>
      <label name="" start="21" end="22"/>
      <label name="" start="24" end="28"/>
      <label name="" start="30" end="32"/>
      <label name="" start="34" end="39"/>
      <label name="" start="41" end="41"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="urge.v">
    <layer rank="1" name="Target">
      <label name="Target" start="7" end="11"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="5"/>
      <label name="Addressee" start="13" end="19"/>
      <label name="Message" start="21" end="39"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="36" externalID="starter/town-news">
  <text>Hundreds of nurses marched to the ministry .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="7"/>
      <label name="" start="9" end="10"/>
      <label name="" start="12" end="17"/>
      <label name="" start="19" end="25"/>
      <label name="" start="27" end="28"/>
      <label name="" start="30" end="32"/>
      <label name="" start="34" end="41"/>
      <label name="" start="43" end="43"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="march.v">
    <layer rank="1" name="Target">
      <label name="Target" start="19" end="25"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="17"/>
      <label name="Goal" start="27" end="41"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="37" externalID="starter/town-news">
  <text>The land was bought by a charity last year .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="11"/>
      <label name="" start="13" end="18"/>
      <label name="" start="20" end="21"/>
      <label name="" start="23" end="23"/>
      <label name="" start="25" end="31"/>
      <label name="" start="33" end="36"/>
      <label name="" start="38" end="41"/>
      <label name="" start="43" end="43"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="13" end="18"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Goods" start="0" end="7"/>
      <label name="Buyer" start="20" end="31"/>
      <label name="Time" start="33" end="41"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="38" externalID="starter/town-news">
  <text>The council hopes to sell the depot .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="16"/>
      <label name="" start="18" end="19"/>
      <label name="" start="21" end="24"/>
      <label name="" start="26" end="28"/>
      <label name="" start="30" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="hope.v">
    <layer rank="1" name="Target">
      <label name="Target" start="12" end="16"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="0" end="10"/>
      <label name="Event" start="18" end="34"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="21" end="24"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="10"/>
      <label name="Goods" start="26" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="39" externalID="starter/town-news">
  <text>The repairs , engineers say , will take a month .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="12"/>
      <label name="" start="14" end="22"/>
      <label name="" start="24" end="26"/>
      <label name="" start="28" end="28"/>
      <label name="" start="30" end="33"/>
      <label name="" start="35" end="38"/>
      <label name="" start="40" end="40"/>
      <label name="" start="42" end="46"/>
      <label name="" start="48" end="48"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="say.v">
    <layer rank="1" name="Target">
      <label name="Target" start="24" end="26"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Message" start="0" end="10"/>
      <label name="Message" start="30" end="46"/>
      <label name="Speaker" start="14" end="22"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="40" externalID="starter/town-news">
  <text>The minister came to the hospital by helicopter .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="11"/>
      <label name="" start="13" end="16"/>
      <label name="" start="18" end="19"/>
      <label name="" start="21" end="23"/>
      <label name="" start="25" end="32"/>
      <label name="" start="34" end="35"/>
      <label name="" start="37" end="46"/>
      <label name="" start="48" end="48"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="come.v">
    <layer rank="1" name="Target">
      <label name="Target" start="13" end="16"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="11"/>
      <label name="Goal" start="18" end="32"/>
      <label name="Mode_of_transportation" start="34" end="46"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="51" externalID="starter/family">
  <text>Our grandmother came home on Friday .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="14"/>
      <label name="" start="16" end="19"/>
      <label name="" start="21" end="24"/>
      <label name="" start="26" end="27"/>
      <label name="" start="29" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="grandmother.n">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="14"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="2"/>
      <label name="Alter" start="4" end="14"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="come.v">
    <layer rank="1" name="Target">
      <label name="Target" start="16" end="19"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="14"/>
      <label name="Goal" start="21" end="24"/>
      <label name="Time" start="26" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="52" externalID="starter/family">
  <text>Tom 's daughter wants a kitten .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="5"/>
      <label name="" start="7" end="14"/>
      <label name="" start="16" end="20"/>
      <label name="" start="22" end="22"/>
      <label name="" start="24" end="29"/>
      <label name="" start="31" end="31"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="daughter.n">
    <layer rank="1" name="Target">
      <label name="Target" start="7" end="14"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="5"/>
      <label name="Alter" start="7" end="14"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="want.v">
    <layer rank="1" name="Target">
      <label name="Target" start="16" end="20"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="0" end="14"/>
      <label name="Focal_participant" start="22" end="29"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="53" externalID="starter/family">
  <text>My mother sold the farm in 1990 .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="8"/>
      <label name="" start="10" end="13"/>
      <label name="" start="15" end="17"/>
      <label name="" start="19" end="22"/>
      <label name="" start="24" end="25"/>
      <label name="" start="27" end="30"/>
      <label name="" start="32" end="32"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="mother.n">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="1"/>
      <label name="Alter" start="3" end="8"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="8"/>
      <label name="Goods" start="15" end="22"/>
      <label name="Time" start="24" end="30"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="54" externalID="starter/family">
  <text>The baby crawled under the sofa .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="15"/>
      <label name="" start="17" end="21"/>
      <label name="" start="23" end="25"/>
      <label name="" start="27" end="30"/>
      <label name="" start="32" end="32"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="crawl.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="15"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="7"/>
      <label name="Goal" start="17" end="30"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="55" externalID="starter/family">
  <text>I gave the ring to my younger sister .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="5"/>
      <label name="" start="7" end="9"/>
      <label name="" start="11" end="14"/>
      <label name="" start="16" end="17"/>
      <label name="" start="19" end="20"/>
      <label name="" start="22" end="28"/>
      <label name="" start="30" end="35"/>
      <label name="" start="37" end="37"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="give.v">
    <layer rank="1" name="Target">
      <label name="Target" start="2" end="5"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="0"/>
      <label name="Theme" start="7" end="14"/>
      <label name="Recipient" start="16" end="35"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="sister.n">
    <layer rank="1" name="Target">
      <label name="Target" start="30" end="35"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="19" end="20"/>
      <label name="Descriptor" start="22" end="28"/>
      <label name="Alter" start="30" end="35"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="56" externalID="starter/family">
  <text>He hung the photograph above the stove .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="6"/>
      <label name="" start="8" end="10"/>
      <label name="" start="12" end="21"/>
      <label name="" start="23" end="27"/>
      <label name="" start="29" end="31"/>
      <label name="" start="33" end="37"/>
      <label name="" start="39" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="hang.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="6"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="1"/>
      <label name="Theme" start="8" end="21"/>
      <label name="Goal" start="23" end="37"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="57" externalID="starter/family">
  <text>Their son eats noodles with a spoon .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="4"/>
      <label name="" start="6" end="8"/>
      <label name="" start="10" end="13"/>
      <label name="" start="15" end="21"/>
      <label name="" start="23" end="26"/>
      <label name="" start="28" end="28"/>
      <label name="" start="30" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="son.n">
    <layer rank="1" name="Target">
      <label name="Target" start="6" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="4"/>
      <label name="Alter" start="6" end="8"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="eat.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="8"/>
      <label name="Ingestibles" start="15" end="21"/>
      <label name="Instrument" start="23" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="58" externalID="starter/family">
  <text>She begged her father to stay .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="13"/>
      <label name="" start="15" end="20"/>
      <label name="" start="22" end="23"/>
      <label name="" start="25" end="28"/>
      <label name="" start="30" end="30"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="beg.v">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="2"/>
      <label name="Addressee" start="11" end="20"/>
      <label name="Message" start="22" end="28"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="father.n">
    <layer rank="1" name="Target">
      <label name="Target" start="15" end="20"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="11" end="13"/>
      <label name="Alter" start="15" end="20"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="59" externalID="starter/family">
  <text>Nobody talked about the money .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="5"/>
      <label name="" start="7" end="12"/>
      <label name="" start="14" end="18"/>
      <label name="" start="20" end="22"/>
      <label name="" start="24" end="28"/>
      <label name="" start="30" end="30"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="talk.v">
    <layer rank="1" name="Target">
      <label name="Target" start="7" end="12"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="5"/>
      <label name="Topic" start="14" end="28"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="60" externalID="starter/family">
  <text>We bought a cot for the baby .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="8"/>
      <label name="" start="10" end="10"/>
      <label name="" start="12" end="14"/>
      <label name="" start="16" end="18"/>
      <label name="" start="20" end="22"/>
      <label name="" start="24" end="27"/>
      <label name="" start="29" end="29"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="1"/>
      <label name="Goods" start="10" end="14"/>
      <label name="Recipient" start="16" end="27"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="61" externalID="starter/bakery">
  <text>The bakery sells rolls for fifty cents .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="15"/>
      <label name="" start="17" end="21"/>
      <label name="" start="23" end="25"/>
      <label name="" start="27" end="31"/>
      <label name="" start="33" end="37"/>
      <label name="" start="39" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="15"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="9"/>
      <label name="Goods" start="17" end="21"/>
      <label name="Money" start="23" end="37"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="62" externalID="starter/bakery">
  <text>Idris put the trays in the oven at four .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="4"/>
      <label name="" start="6" end="8"/>
      <label name="" start="10" end="12"/>
      <label name="" start="14" end="18"/>
      <label name="" start="20" end="21"/>
      <label name="" start="23" end="25"/>
      <label name="" start="27" end="30"/>
      <label name="" start="32" end="33"/>
      <label name="" start="35" end="38"/>
      <label name="" start="40" end="40"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="put.v">
    <layer rank="1" name="Target">
      <label name="Target" start="6" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="4"/>
      <label name="Theme" start="10" end="18"/>
      <label name="Goal" start="20" end="30"/>
      <label name="Time" start="32" end="38"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="63" externalID="starter/bakery">
  <text>A cyclist entered the shop .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="8"/>
      <label name="" start="10" end="16"/>
      <label name="" start="18" end="20"/>
      <label name="" start="22" end="25"/>
      <label name="" start="27" end="27"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="enter.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="16"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="8"/>
      <label name="Goal" start="18" end="25"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="64" externalID="starter/bakery">
  <text>She bought two loaves and ate one in the street .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="13"/>
      <label name="" start="15" end="20"/>
      <label name="" start="22" end="24"/>
      <label name="" start="26" end="28"/>
      <label name="" start="30" end="32"/>
      <label name="" start="34" end="35"/>
      <label name="" start="37" end="39"/>
      <label name="" start="41" end="46"/>
      <label name="" start="48" end="48"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="2"/>
      <label name="Goods" start="11" end="20"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="eat.v">
    <layer rank="1" name="Target">
      <label name="Target" start="26" end="28"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="2"/>
      <label name="Ingestibles" start="30" end="32"/>
      <label name="Place" start="34" end="46"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="65" externalID="starter/bakery">
  <text>The owner gives the leftovers to a shelter .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="8"/>
      <label name="" start="10" end="14"/>
      <label name="" start="16" end="18"/>
      <label name="" start="20" end="28"/>
      <label name="" start="30" end="31"/>
      <label name="" start="33" end="33"/>
      <label name="" start="35" end="41"/>
      <label name="" start="43" end="43"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="give.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="14"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="8"/>
      <label name="Theme" start="16" end="28"/>
      <label name="Recipient" start="30" end="41"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="66" externalID="starter/bakery">
  <text>Do you want a bag ?</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="5"/>
      <label name="" start="7" end="10"/>
      <label name="" start="12" end="12"/>
      <label name="" start="14" end="16"/>
      <label name="" start="18" end="18"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="want.v">
    <layer rank="1" name="Target">
      <label name="Target" start="7" end="10"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="3" end="5"/>
      <label name="Focal_participant" start="12" end="16"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="67" externalID="starter/bakery">
  <text>He explained to us that the dough must rest .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="11"/>
      <label name="" start="13" end="14"/>
      <label name="" start="16" end="17"/>
      <label name="" start="19" end="22"/>
      <label name="" start="24" end="26"/>
      <label name="" start="28" end="32"/>
      <label name="" start="34" end="37"/>
      <label name="" start="39" end="42"/>
      <label name="" start="44" end="44"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="explain.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="11"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="1"/>
      <label name="Addressee" start="13" end="17"/>
      <label name="Message" start="19" end="42"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="68" externalID="starter/bakery">
  <text>The inspector asked the staff to wear caps .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="12"/>
      <label name="" start="14" end="18"/>
      <label name="" start="20" end="22"/>
      <label name="" start="24" end="28"/>
      <label name="" start="30" end="31"/>
      <label name="" start="33" end="36"/>
      <label name="" start="38" end="41"/>
      <label name="" start="43" end="43"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="ask.v">
    <layer rank="1" name="Target">
      <label name="Target" start="14" end="18"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="12"/>
      <label name="Addressee" start="20" end="28"/>
      <label name="Message" start="30" end="41"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="69" externalID="starter/bakery">
  <text>I drink coffee every morning .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="6"/>
      <label name="" start="8" end="13"/>
      <label name="" start="15" end="19"/>
      <label name="" start="21" end="27"/>
      <label name="" start="29" end="29"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="drink.v">
    <layer rank="1" name="Target">
      <label name="Target" start="2" end="6"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="0"/>
      <label name="Ingestibles" start="8" end="13"/>
      <label name="Time" start="15" end="27"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="70" externalID="starter/bakery">
  <text>The oven was built by her grandfather .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="11"/>
      <label name="" start="13" end="17"/>
      <label name="" start="19" end="20"/>
      <label name="" start="22" end="24"/>
      <label name="" start="26" end="36"/>
      <label name="" start="38" end="38"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="build.v">
    <layer rank="1" name="Target">
      <label name="Target" start="13" end="17"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Created_entity" start="0" end="7"/>
      <label name="Agent" start="19" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="grandfather.n">
    <layer rank="1" name="Target">
      <label name="Target" start="26" end="36"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="22" end="24"/>
      <label name="Alter" start="26" end="36"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="71" externalID="starter/expedition">
  <text>The climbers reached the ridge at noon .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="11"/>
      <label name="" start="13" end="19"/>
      <label name="" start="21" end="23"/>
      <label name="" start="25" end="29"/>
      <label name="" start="31" end="32"/>
      <label name="" start="34" end="37"/>
      <label name="" start="39" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="reach.v">
    <layer rank="1" name="Target">
      <label name="Target" start="13" end="19"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="11"/>
      <label name="Goal" start="21" end="29"/>
      <label name="Time" start="31" end="37"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="72" externalID="starter/expedition">
  <text>They built a shelter with their bare hands .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="3"/>
      <label name="" start="5" end="9"/>
      <label name="" start="11" end="11"/>
      <label name="" start="13" end="19"/>
      <label name="" start="21" end="24"/>
      <label name="" start="26" end="30"/>
      <label name="" start="32" end="35"/>
      <label name="" start="37" end="41"/>
      <label name="" start="43" end="43"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="build.v">
    <layer rank="1" name="Target">
      <label name="Target" start="5" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="3"/>
      <label name="Created_entity" start="11" end="19"/>
      <label name="Instrument" start="21" end="41"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="73" externalID="starter/expedition">
  <text>Sunita walked across the glacier to the camp .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="5"/>
      <label name="" start="7" end="12"/>
      <label name="" start="14" end="19"/>
      <label name="" start="21" end="23"/>
      <label name="" start="25" end="31"/>
      <label name="" start="33" end="34"/>
      <label name="" start="36" end="38"/>
      <label name="" start="40" end="43"/>
      <label name="" start="45" end="45"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="walk.v">
    <layer rank="1" name="Target">
      <label name="Target" start="7" end="12"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="5"/>
      <label name="Path" start="14" end="31"/>
      <label name="Goal" start="33" end="43"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="74" externalID="starter/expedition">
  <text>The leader ordered everyone to rest .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="17"/>
      <label name="" start="19" end="26"/>
      <label name="" start="28" end="29"/>
      <label name="" start="31" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="order.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="17"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="9"/>
      <label name="Addressee" start="19" end="26"/>
      <label name="Message" start="28" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="75" externalID="starter/expedition">
  <text>We ate the biscuits quickly .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="5"/>
      <label name="" start="7" end="9"/>
      <label name="" start="11" end="18"/>
      <label name="" start="20" end="26"/>
      <label name="" start="28" end="28"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="eat.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="5"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="1"/>
      <label name="Ingestibles" start="7" end="18"/>
      <label name="Manner" start="20" end="26"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="76" externalID="starter/expedition">
  <text>A porter placed the stove on a flat rock .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="7"/>
      <label name="" start="9" end="14"/>
      <label name="" start="16" end="18"/>
      <label name="" start="20" end="24"/>
      <label name="" start="26" end="27"/>
      <label name="" start="29" end="29"/>
      <label name="" start="31" end="34"/>
      <label name="" start="36" end="39"/>
      <label name="" start="41" end="41"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="place.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="14"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="7"/>
      <label name="Theme" start="16" end="24"/>
      <label name="Goal" start="26" end="39"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="77" externalID="starter/expedition">
  <text>" The weather is changing , " he said quietly .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="4"/>
      <label name="" start="6" end="12"/>
      <label name="" start="14" end="15"/>
      <label name="" start="17" end="24"/>
      <label name="" start="26" end="26"/>
      <label name="" start="28" end="28"/>
      <label name="" start="30" end="31"/>
      <label name="" start="33" end="36"/>
      <label name="" start="38" end="44"/>
      <label name="" start="46" end="46"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="say.v">
    <layer rank="1" name="Target">
      <label name="Target" start="33" end="36"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Message" start="2" end="24"/>
      <label name="Speaker" start="30" end="31"/>
      <label name="Manner" start="38" end="44"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="78" externalID="starter/expedition">
  <text>I handed the compass over to Lars .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="7"/>
      <label name="" start="9" end="11"/>
      <label name="" start="13" end="19"/>
      <label name="" start="21" end="24"/>
      <label name="" start="26" end="27"/>
      <label name="" start="29" end="32"/>
      <label name="" start="34" end="34"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="hand over.v">
    <layer rank="1" name="Target">
      <label name="Target" start="2" end="7"/>
      <label name="Target" start="21" end="24"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="0"/>
      <label name="Theme" start="9" end="19"/>
      <label name="Recipient" start="26" end="32"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="79" externalID="starter/expedition">
  <text>Everyone hoped for sunshine .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="7"/>
      <label name="" start="9" end="13"/>
      <label name="" start="15" end="17"/>
      <label name="" start="19" end="26"/>
      <label name="" start="28" end="28"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="hope.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="0" end="7"/>
      <label name="Event" start="15" end="26"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="80" externalID="starter/expedition">
  <text>A trader sold us some rope .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="7"/>
      <label name="" start="9" end="12"/>
      <label name="" start="14" end="15"/>
      <label name="" start="17" end="20"/>
      <label name="" start="22" end="25"/>
      <label name="" start="27" end="27"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="12"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="7"/>
      <label name="Buyer" start="14" end="15"/>
      <label name="Goods" start="17" end="25"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="91" externalID="starter/shipyard">
  <text>The yard built three trawlers last winter .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="13"/>
      <label name="" start="15" end="19"/>
      <label name="" start="21" end="28"/>
      <label name="" start="30" end="33"/>
      <label name="" start="35" end="40"/>
      <label name="" start="42" end="42"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="build.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="7"/>
      <label name="Created_entity" start="15" end="28"/>
      <label name="Time" start="30" end="40"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="92" externalID="starter/shipyard">
  <text>A Greek firm purchased the tanker in March .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="6"/>
      <label name="" start="8" end="11"/>
      <label name="" start="13" end="21"/>
      <label name="" start="23" end="25"/>
      <label name="" start="27" end="32"/>
      <label name="" start="34" end="35"/>
      <label name="" start="37" end="41"/>
      <label name="" start="43" end="43"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="purchase.v">
    <layer rank="1" name="Target">
      <label name="Target" start="13" end="21"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="11"/>
      <label name="Goods" start="23" end="32"/>
      <label name="Time" start="34" end="41"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="93" externalID="starter/shipyard">
  <text>Henrik sold his yacht .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="5"/>
      <label name="" start="7" end="10"/>
      <label name="" start="12" end="14"/>
      <label name="" start="16" end="20"/>
      <label name="" start="22" end="22"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="7" end="10"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="5"/>
      <label name="Goods" start="12" end="20"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="94" externalID="starter/shipyard">
  <text>The arrival of the steel was delayed .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="13"/>
      <label name="" start="15" end="17"/>
      <label name="" start="19" end="23"/>
      <label name="" start="25" end="27"/>
      <label name="" start="29" end="35"/>
      <label name="" start="37" end="37"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="arrival.n">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="10"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="12" end="23"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="95" externalID="starter/shipyard">
  <text>Workers loaded the crates onto a barge .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="6"/>
      <label name="" start="8" end="13"/>
      <label name="" start="15" end="17"/>
      <label name="" start="19" end="24"/>
      <label name="" start="26" end="29"/>
      <label name="" start="31" end="31"/>
      <label name="" start="33" end="37"/>
      <label name="" start="39" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="load.v">
    <layer rank="1" name="Target">
      <label name="Target" start="8" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="6"/>
      <label name="Theme" start="15" end="24"/>
      <label name="Goal" start="26" end="37"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="96" externalID="starter/shipyard">
  <text>The union demanded that the gates stay open .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="8"/>
      <label name="" start="10" end="17"/>
      <label name="" start="19" end="22"/>
      <label name="" start="24" end="26"/>
      <label name="" start="28" end="32"/>
      <label name="" start="34" end="37"/>
      <label name="" start="39" end="42"/>
      <label name="" start="44" end="44"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="demand.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="17"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="8"/>
      <label name="Message" start="19" end="42"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="97" externalID="starter/shipyard">
  <text>The director said that orders were rising .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="11"/>
      <label name="" start="13" end="16"/>
      <label name="" start="18" end="21"/>
      <label name="" start="23" end="28"/>
      <label name="" start="30" end="33"/>
      <label name="" start="35" end="40"/>
      <label name="" start="42" end="42"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="say.v">
    <layer rank="1" name="Target">
      <label name="Target" start="13" end="16"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="11"/>
      <label name="Message" start="18" end="40"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="98" externalID="starter/shipyard">
  <text>A welder climbed up the ladder .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="7"/>
      <label name="" start="9" end="15"/>
      <label name="" start="17" end="18"/>
      <label name="" start="20" end="22"/>
      <label name="" start="24" end="29"/>
      <label name="" start="31" end="31"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="climb.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="15"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="7"/>
      <label name="Path" start="17" end="29"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="99" externalID="starter/shipyard">
  <text>The old tug was given to a museum .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="6"/>
      <label name="" start="8" end="10"/>
      <label name="" start="12" end="14"/>
      <label name="" start="16" end="20"/>
      <label name="" start="22" end="23"/>
      <label name="" start="25" end="25"/>
      <label name="" start="27" end="32"/>
      <label name="" start="34" end="34"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="give.v">
    <layer rank="1" name="Target">
      <label name="Target" start="16" end="20"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="10"/>
      <label name="Recipient" start="22" end="32"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="100" externalID="starter/shipyard">
  <text>The tide is low today .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="10"/>
      <label name="" start="12" end="14"/>
      <label name="" start="16" end="20"/>
      <label name="" start="22" end="22"/>
    </layer>
    <layer rank="1" name="EXHAUSTIVE"/>
  </annotationSet>
</sentence>
<sentence ID="101" externalID="starter/school-trip">
  <text>The pupils arrived at the zoo in two coaches .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="17"/>
      <label name="" start="19" end="20"/>
      <label name="" start="22" end="24"/>
      <label name="" start="26" end="28"/>
      <label name="" start="30" end="31"/>
      <label name="" start="33" end="35"/>
      <label name="" start="37" end="43"/>
      <label name="" start="45" end="45"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="arrive.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="17"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="9"/>
      <label name="Goal" start="19" end="28"/>
      <label name="Mode_of_transportation" start="30" end="43"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="102" externalID="starter/school-trip">
  <text>The teacher gave each child a badge .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="15"/>
      <label name="" start="17" end="20"/>
      <label name="" start="22" end="26"/>
      <label name="" start="28" end="28"/>
      <label name="" start="30" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="give.v">
    <layer rank="1" name="Target">
      <label name="Target" start="12" end="15"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="10"/>
      <label name="Recipient" start="17" end="26"/>
      <label name="Theme" start="28" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="103" externalID="starter/school-trip">
  <text>Two boys ran to the penguin pool .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="11"/>
      <label name="" start="13" end="14"/>
      <label name="" start="16" end="18"/>
      <label name="" start="20" end="26"/>
      <label name="" start="28" end="31"/>
      <label name="" start="33" end="33"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="run.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="11"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="7"/>
      <label name="Goal" start="13" end="31"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="104" externalID="starter/school-trip">
  <text>The giraffe was eating leaves .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="14"/>
      <label name="" start="16" end="21"/>
      <label name="" start="23" end="28"/>
      <label name="" start="30" end="30"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="eat.v">
    <layer rank="1" name="Target">
      <label name="Target" start="16" end="21"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="10"/>
      <label name="Ingestibles" start="23" end="28"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="105" externalID="starter/school-trip">
  <text>A keeper asked them to be quiet .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="7"/>
      <label name="" start="9" end="13"/>
      <label name="" start="15" end="18"/>
      <label name="" start="20" end="21"/>
      <label name="" start="23" end="24"/>
      <label name="" start="26" end="30"/>
      <label name="" start="32" end="32"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="ask.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="7"/>
      <label name="Addressee" start="15" end="18"/>
      <label name="Message" start="20" end="30"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="106" externalID="starter/school-trip">
  <text>Olga wanted to see the wolves .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="3"/>
      <label name="" start="5" end="10"/>
      <label name="" start="12" end="13"/>
      <label name="" start="15" end="17"/>
      <label name="" start="19" end="21"/>
      <label name="" start="23" end="28"/>
      <label name="" start="30" end="30"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="want.v">
    <layer rank="1" name="Target">
      <label name="Target" start="5" end="10"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="0" end="3"/>
      <label name="Event" start="12" end="28"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="107" externalID="starter/school-trip">
  <text>Her cousin bought a postcard at the kiosk .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="16"/>
      <label name="" start="18" end="18"/>
      <label name="" start="20" end="27"/>
      <label name="" start="29" end="30"/>
      <label name="" start="32" end="34"/>
      <label name="" start="36" end="40"/>
      <label name="" start="42" end="42"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="cousin.n">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="2"/>
      <label name="Alter" start="4" end="9"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="16"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="9"/>
      <label name="Goods" start="18" end="27"/>
      <label name="Place" start="29" end="40"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="108" externalID="starter/school-trip">
  <text>Put your wrappers in the bin .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="16"/>
      <label name="" start="18" end="19"/>
      <label name="" start="21" end="23"/>
      <label name="" start="25" end="27"/>
      <label name="" start="29" end="29"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="put.v">
    <layer rank="1" name="Target">
      <label name="Target" start="0" end="2"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="4" end="16"/>
      <label name="Goal" start="18" end="27"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="109" externalID="starter/school-trip">
  <text>The sign says that the tigers are asleep .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="12"/>
      <label name="" start="14" end="17"/>
      <label name="" start="19" end="21"/>
      <label name="" start="23" end="28"/>
      <label name="" start="30" end="32"/>
      <label name="" start="34" end="39"/>
      <label name="" start="41" end="41"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="say.v">
    <layer rank="1" name="Target">
      <label name="Target" start="9" end="12"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Medium" start="0" end="7"/>
      <label name="Message" start="14" end="39"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="110" externalID="starter/school-trip">
  <text>We walked for three hours .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="8"/>
      <label name="" start="10" end="12"/>
      <label name="" start="14" end="18"/>
      <label name="" start="20" end="24"/>
      <label name="" start="26" end="26"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="walk.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="1"/>
      <label name="Duration" start="10" end="24"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="121" externalID="starter/orchard">
  <text>The growers sell apples to a cannery .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="15"/>
      <label name="" start="17" end="22"/>
      <label name="" start="24" end="25"/>
      <label name="" start="27" end="27"/>
      <label name="" start="29" end="35"/>
      <label name="" start="37" end="37"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="12" end="15"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="10"/>
      <label name="Goods" start="17" end="22"/>
      <label name="Buyer" start="24" end="35"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="122" externalID="starter/orchard">
  <text>Wasps ate the pears .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="4"/>
      <label name="" start="6" end="8"/>
      <label name="" start="10" end="12"/>
      <label name="" start="14" end="18"/>
      <label name="" start="20" end="20"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="eat.v">
    <layer rank="1" name="Target">
      <label name="Target" start="6" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="4"/>
      <label name="Ingestibles" start="10" end="18"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="123" externalID="starter/orchard">
  <text>The pickers returned to the barn at dusk .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="19"/>
      <label name="" start="21" end="22"/>
      <label name="" start="24" end="26"/>
      <label name="" start="28" end="31"/>
      <label name="" start="33" end="34"/>
      <label name="" start="36" end="39"/>
      <label name="" start="41" end="41"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="return.v">
    <layer rank="1" name="Target">
      <label name="Target" start="12" end="19"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="10"/>
      <label name="Goal" start="21" end="31"/>
      <label name="Time" start="33" end="39"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="124" externalID="starter/orchard">
  <text>We packed the fruit carefully into boxes .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="8"/>
      <label name="" start="10" end="12"/>
      <label name="" start="14" end="18"/>
      <label name="" start="20" end="28"/>
      <label name="" start="30" end="33"/>
      <label name="" start="35" end="39"/>
      <label name="" start="41" end="41"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="pack.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="1"/>
      <label name="Theme" start="10" end="18"/>
      <label name="Manner" start="20" end="28"/>
      <label name="Goal" start="30" end="39"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="125" externalID="starter/orchard">
  <text>The foreman told them to hurry .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="15"/>
      <label name="" start="17" end="20"/>
      <label name="" start="22" end="23"/>
      <label name="" start="25" end="29"/>
      <label name="" start="31" end="31"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="tell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="12" end="15"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="10"/>
      <label name="Addressee" start="17" end="20"/>
      <label name="Message" start="22" end="29"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="126" externalID="starter/orchard">
  <text>A deer jumped over the fence .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="5"/>
      <label name="" start="7" end="12"/>
      <label name="" start="14" end="17"/>
      <label name="" start="19" end="21"/>
      <label name="" start="23" end="27"/>
      <label name="" start="29" end="29"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="jump.v">
    <layer rank="1" name="Target">
      <label name="Target" start="7" end="12"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="5"/>
      <label name="Path" start="14" end="27"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="127" externalID="starter/orchard">
  <text>My neighbour is building a cider press .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="11"/>
      <label name="" start="13" end="14"/>
      <label name="" start="16" end="23"/>
      <label name="" start="25" end="25"/>
      <label name="" start="27" end="31"/>
      <label name="" start="33" end="37"/>
      <label name="" start="39" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="build.v">
    <layer rank="1" name="Target">
      <label name="Target" start="16" end="23"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="11"/>
      <label name="Created_entity" start="25" end="37"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="128" externalID="starter/orchard">
  <text>She said that the harvest was early .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="12"/>
      <label name="" start="14" end="16"/>
      <label name="" start="18" end="24"/>
      <label name="" start="26" end="28"/>
      <label name="" start="30" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="say.v">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="7"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="2"/>
      <label name="Message" start="9" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="129" externalID="starter/orchard">
  <text>They bought the orchard from her parents .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="3"/>
      <label name="" start="5" end="10"/>
      <label name="" start="12" end="14"/>
      <label name="" start="16" end="22"/>
      <label name="" start="24" end="27"/>
      <label name="" start="29" end="31"/>
      <label name="" start="33" end="39"/>
      <label name="" start="41" end="41"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="5" end="10"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="3"/>
      <label name="Goods" start="12" end="22"/>
      <label name="Seller" start="24" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="parent.n">
    <layer rank="1" name="Target">
      <label name="Target" start="33" end="39"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="29" end="31"/>
      <label name="Alter" start="33" end="39"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="130" externalID="starter/orchard">
  <text>The beekeeper wants more hives .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="12"/>
      <label name="" start="14" end="18"/>
      <label name="" start="20" end="23"/>
      <label name="" start="25" end="29"/>
      <label name="" start="31" end="31"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="want.v">
    <layer rank="1" name="Target">
      <label name="Target" start="14" end="18"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="0" end="12"/>
      <label name="Focal_participant" start="20" end="29"/>
    </layer>
  </annotationSet>
</sentence>
</fullTextAnnotation>
