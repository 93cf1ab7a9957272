<?xml version="1.0" encoding="UTF-8"?>
<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">
<header/>
<sentence ID="81" externalID="starter/fair">
  <text>The farmer sold a calf to my uncle .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="14"/>
      <label name="" start="16" end="16"/>
      <label name="" start="18" end="21"/>
      <label name="" start="23" end="24"/>
      <label name="" start="26" end="27"/>
      <label name="" start="29" end="33"/>
      <label name="" start="35" end="35"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="14"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="9"/>
      <label name="Goods" start="16" end="21"/>
      <label name="Buyer" start="23" end="33"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="uncle.n">
    <layer rank="1" name="Target">
      <label name="Target" start="29" end="33"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="26" end="27"/>
      <label name="Alter" start="29" end="33"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="82" externalID="starter/fair">
  <text>Mateo bought a kite for five dollars .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="4"/>
      <label name="" start="6" end="11"/>
      <label name="" start="13" end="13"/>
      <label name="" start="15" end="18"/>
      <label name="" start="20" end="22"/>
      <label name="" start="24" end="27"/>
      <label name="" start="29" end="35"/>
      <label name="" start="37" end="37"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="6" end="11"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="4"/>
      <label name="Goods" start="13" end="18"/>
      <label name="Money" start="20" end="35"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="83" externalID="starter/fair">
  <text>The judges arrived at ten .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="17"/>
      <label name="" start="19" end="20"/>
      <label name="" start="22" end="24"/>
      <label name="" start="26" end="26"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="arrive.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="17"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="9"/>
      <label name="Time" start="19" end="24"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="84" externalID="starter/fair">
  <text>A pony ran across the field .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="5"/>
      <label name="" start="7" end="9"/>
      <label name="" start="11" end="16"/>
      <label name="" start="18" end="20"/>
      <label name="" start="22" end="26"/>
      <label name="" start="28" end="28"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="run.v">
    <layer rank="1" name="Target">
      <label name="Target" start="7" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="5"/>
      <label name="Path" start="11" end="26"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="85" externalID="starter/fair">
  <text>We drank cider in the tent .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="7"/>
      <label name="" start="9" end="13"/>
      <label name="" start="15" end="16"/>
      <label name="" start="18" end="20"/>
      <label name="" start="22" end="25"/>
      <label name="" start="27" end="27"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="drink.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="7"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="1"/>
      <label name="Ingestibles" start="9" end="13"/>
      <label name="Place" start="15" end="25"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="86" externalID="starter/fair">
  <text>She put the ribbon in her pocket .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="6"/>
      <label name="" start="8" end="10"/>
      <label name="" start="12" end="17"/>
      <label name="" start="19" end="20"/>
      <label name="" start="22" end="24"/>
      <label name="" start="26" end="31"/>
      <label name="" start="33" end="33"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="put.v">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="6"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="2"/>
      <label name="Theme" start="8" end="17"/>
      <label name="Goal" start="19" end="31"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="87" externalID="starter/fair">
  <text>The scouts built a tower from straw .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="15"/>
      <label name="" start="17" end="17"/>
      <label name="" start="19" end="23"/>
      <label name="" start="25" end="28"/>
      <label name="" start="30" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="build.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="15"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="9"/>
      <label name="Created_entity" start="17" end="23"/>
      <label name="Components" start="25" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="88" externalID="starter/fair">
  <text>A clown gave the boy a balloon .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="6"/>
      <label name="" start="8" end="11"/>
      <label name="" start="13" end="15"/>
      <label name="" start="17" end="19"/>
      <label name="" start="21" end="21"/>
      <label name="" start="23" end="29"/>
      <label name="" start="31" end="31"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="give.v">
    <layer rank="1" name="Target">
      <label name="Target" start="8" end="11"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="6"/>
      <label name="Recipient" start="13" end="19"/>
      <label name="Theme" start="21" end="29"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="89" externalID="starter/fair">
  <text>He said that he wanted a pie .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="6"/>
      <label name="" start="8" end="11"/>
      <label name="" start="13" end="14"/>
      <label name="" start="16" end="21"/>
      <label name="" start="23" end="23"/>
      <label name="" start="25" end="27"/>
      <label name="" start="29" end="29"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="say.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="6"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="1"/>
      <label name="Message" start="8" end="27"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="want.v">
    <layer rank="1" name="Target">
      <label name="Target" start="16" end="21"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="13" end="14"/>
      <label name="Focal_participant" start="23" end="27"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="90" externalID="starter/fair">
  <text>The steward told us to move the car .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="15"/>
      <label name="" start="17" end="18"/>
      <label name="" start="20" end="21"/>
      <label name="" start="23" end="26"/>
      <label name="" start="28" end="30"/>
      <label name="" start="32" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="tell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="12" end="15"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="10"/>
      <label name="Addressee" start="17" end="18"/>
      <label name="Message" start="20" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="116" externalID="starter/race">
  <text>The runners reached the harbour before noon .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="18"/>
      <label name="" start="20" end="22"/>
      <label name="" start="24" end="30"/>
      <label name="" start="32" end="37"/>
      <label name="" start="39" end="42"/>
      <label name="" start="44" end="44"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="reach.v">
    <layer rank="1" name="Target">
      <label name="Target" start="12" end="18"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="10"/>
      <label name="Goal" start="20" end="30"/>
      <label name="Time" start="32" end="42"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="117" externalID="starter/race">
  <text>Volunteers handed out water at the bridge .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="9"/>
      <label name="" start="11" end="16"/>
      <label name="" start="18" end="20"/>
      <label name="" start="22" end="26"/>
      <label name="" start="28" end="29"/>
      <label name="" start="31" end="33"/>
      <label name="" start="35" end="40"/>
      <label name="" start="42" end="42"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="hand out.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="20"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="9"/>
      <label name="Theme" start="22" end="26"/>
      <label name="Place" start="28" end="40"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="118" externalID="starter/race">
  <text>Her brother walked to the finish .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="10"/>
      <label name="" start="12" end="17"/>
      <label name="" start="19" end="20"/>
      <label name="" start="22" end="24"/>
      <label name="" start="26" end="31"/>
      <label name="" start="33" end="33"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="brother.n">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="10"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="2"/>
      <label name="Alter" start="4" end="10"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="walk.v">
    <layer rank="1" name="Target">
      <label name="Target" start="12" end="17"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="10"/>
      <label name="Goal" start="19" end="31"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="119" externalID="starter/race">
  <text>The winner ate a banana .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="13"/>
      <label name="" start="15" end="15"/>
      <label name="" start="17" end="22"/>
      <label name="" start="24" end="24"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="eat.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="9"/>
      <label name="Ingestibles" start="15" end="22"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="120" externalID="starter/race">
  <text>I want to buy new shoes .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="5"/>
      <label name="" start="7" end="8"/>
      <label name="" start="10" end="12"/>
      <label name="" start="14" end="16"/>
      <label name="" start="18" end="22"/>
      <label name="" start="24" end="24"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="want.v">
    <layer rank="1" name="Target">
      <label name="Target" start="2" end="5"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="0" end="0"/>
      <label name="Event" start="7" end="22"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="12"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="0"/>
      <label name="Goods" start="14" end="22"/>
    </layer>
  </annotationSet>
</sentence>
</fullTextAnnotation>
