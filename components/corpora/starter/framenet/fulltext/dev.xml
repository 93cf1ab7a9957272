<?xml version="1.0" encoding="UTF-8"?>
<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">
<header/>
<sentence ID="41" externalID="starter/journey">
  <text>Petra sold her motorbike in June .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="4"/>
      <label name="" start="6" end="9"/>
      <label name="" start="11" end="13"/>
      <label name="" start="15" end="23"/>
      <label name="" start="25" end="26"/>
      <label name="" start="28" end="31"/>
      <label name="" start="33" end="33"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="6" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="4"/>
      <label name="Goods" start="11" end="23"/>
      <label name="Time" start="25" end="31"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="42" externalID="starter/journey">
  <text>We arrived at the hostel after dark .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="9"/>
      <label name="" start="11" end="12"/>
      <label name="" start="14" end="16"/>
      <label name="" start="18" end="23"/>
      <label name="" start="25" end="29"/>
      <label name="" start="31" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="arrive.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="1"/>
      <label name="Goal" start="11" end="23"/>
      <label name="Time" start="25" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="43" externalID="starter/journey">
  <text>My sister bought a map .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="8"/>
      <label name="" start="10" end="15"/>
      <label name="" start="17" end="17"/>
      <label name="" start="19" end="21"/>
      <label name="" start="23" end="23"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="sister.n">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="1"/>
      <label name="Alter" start="3" end="8"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_buy" luName="buy.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="15"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Buyer" start="0" end="8"/>
      <label name="Goods" start="17" end="21"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="44" externalID="starter/journey">
  <text>The driver put our bags on the roof .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="13"/>
      <label name="" start="15" end="17"/>
      <label name="" start="19" end="22"/>
      <label name="" start="24" end="25"/>
      <label name="" start="27" end="29"/>
      <label name="" start="31" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="put.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="9"/>
      <label name="Theme" start="15" end="22"/>
      <label name="Goal" start="24" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="45" externalID="starter/journey">
  <text>They walked along the canal .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="3"/>
      <label name="" start="5" end="10"/>
      <label name="" start="12" end="16"/>
      <label name="" start="18" end="20"/>
      <label name="" start="22" end="26"/>
      <label name="" start="28" end="28"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Self_motion" luName="walk.v">
    <layer rank="1" name="Target">
      <label name="Target" start="5" end="10"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Self_mover" start="0" end="3"/>
      <label name="Path" start="12" end="26"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="46" externalID="starter/journey">
  <text>A monk gave us some tea .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="5"/>
      <label name="" start="7" end="10"/>
      <label name="" start="12" end="13"/>
      <label name="" start="15" end="18"/>
      <label name="" start="20" end="22"/>
      <label name="" start="24" end="24"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Giving" luName="give.v">
    <layer rank="1" name="Target">
      <label name="Target" start="7" end="10"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Donor" start="0" end="5"/>
      <label name="Recipient" start="12" end="13"/>
      <label name="Theme" start="15" end="22"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="47" externalID="starter/journey">
  <text>I ate an orange on the ferry .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="4"/>
      <label name="" start="6" end="7"/>
      <label name="" start="9" end="14"/>
      <label name="" start="16" end="17"/>
      <label name="" start="19" end="21"/>
      <label name="" start="23" end="27"/>
      <label name="" start="29" end="29"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Ingestion" luName="eat.v">
    <layer rank="1" name="Target">
      <label name="Target" start="2" end="4"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ingestor" start="0" end="0"/>
      <label name="Ingestibles" start="6" end="14"/>
      <label name="Place" start="16" end="27"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="48" externalID="starter/journey">
  <text>The guide said that the road was closed .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="8"/>
      <label name="" start="10" end="13"/>
      <label name="" start="15" end="18"/>
      <label name="" start="20" end="22"/>
      <label name="" start="24" end="27"/>
      <label name="" start="29" end="31"/>
      <label name="" start="33" end="38"/>
      <label name="" start="40" end="40"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="say.v">
    <layer rank="1" name="Target">
      <label name="Target" start="10" end="13"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="8"/>
      <label name="Message" start="15" end="38"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="49" externalID="starter/journey">
  <text>She asked him to stop .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="8"/>
      <label name="" start="10" end="12"/>
      <label name="" start="14" end="15"/>
      <label name="" start="17" end="20"/>
      <label name="" start="22" end="22"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Request" luName="ask.v">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="8"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Speaker" start="0" end="2"/>
      <label name="Addressee" start="10" end="12"/>
      <label name="Message" start="14" end="20"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="50" externalID="starter/journey">
  <text>The villagers want to build a guest house .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="12"/>
      <label name="" start="14" end="17"/>
      <label name="" start="19" end="20"/>
      <label name="" start="22" end="26"/>
      <label name="" start="28" end="28"/>
      <label name="" start="30" end="34"/>
      <label name="" start="36" end="40"/>
      <label name="" start="42" end="42"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Desiring" luName="want.v">
    <layer rank="1" name="Target">
      <label name="Target" start="14" end="17"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Experiencer" start="0" end="12"/>
      <label name="Event" start="19" end="40"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="build.v">
    <layer rank="1" name="Target">
      <label name="Target" start="22" end="26"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="12"/>
      <label name="Created_entity" start="28" end="40"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="111" externalID="starter/new-flat">
  <text>His mother came to the flat on Saturday .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="9"/>
      <label name="" start="11" end="14"/>
      <label name="" start="16" end="17"/>
      <label name="" start="19" end="21"/>
      <label name="" start="23" end="26"/>
      <label name="" start="28" end="29"/>
      <label name="" start="31" end="38"/>
      <label name="" start="40" end="40"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Kinship" luName="mother.n">
    <layer rank="1" name="Target">
      <label name="Target" start="4" end="9"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Ego" start="0" end="2"/>
      <label name="Alter" start="4" end="9"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Arriving" luName="come.v">
    <layer rank="1" name="Target">
      <label name="Target" start="11" end="14"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Theme" start="0" end="9"/>
      <label name="Goal" start="16" end="26"/>
      <label name="Time" start="28" end="38"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="112" externalID="starter/new-flat">
  <text>We put the bed together in the evening .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="1"/>
      <label name="" start="3" end="5"/>
      <label name="" start="7" end="9"/>
      <label name="" start="11" end="13"/>
      <label name="" start="15" end="22"/>
      <label name="" start="24" end="25"/>
      <label name="" start="27" end="29"/>
      <label name="" start="31" end="37"/>
      <label name="" start="39" end="39"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Building" luName="put together.v">
    <layer rank="1" name="Target">
      <label name="Target" start="3" end="5"/>
      <label name="Target" start="15" end="22"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="1"/>
      <label name="Created_entity" start="7" end="13"/>
      <label name="Time" start="24" end="37"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="113" externalID="starter/new-flat">
  <text>The last tenant sold us a mirror .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="14"/>
      <label name="" start="16" end="19"/>
      <label name="" start="21" end="22"/>
      <label name="" start="24" end="24"/>
      <label name="" start="26" end="31"/>
      <label name="" start="33" end="33"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Commerce_sell" luName="sell.v">
    <layer rank="1" name="Target">
      <label name="Target" start="16" end="19"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Seller" start="0" end="14"/>
      <label name="Buyer" start="21" end="22"/>
      <label name="Goods" start="24" end="31"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="114" externalID="starter/new-flat">
  <text>I placed the fern on the windowsill .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="0"/>
      <label name="" start="2" end="7"/>
      <label name="" start="9" end="11"/>
      <label name="" start="13" end="16"/>
      <label name="" start="18" end="19"/>
      <label name="" start="21" end="23"/>
      <label name="" start="25" end="34"/>
      <label name="" start="36" end="36"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Placing" luName="place.v">
    <layer rank="1" name="Target">
      <label name="Target" start="2" end="7"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Agent" start="0" end="0"/>
      <label name="Theme" start="9" end="16"/>
      <label name="Goal" start="18" end="34"/>
    </layer>
  </annotationSet>
</sentence>
<sentence ID="115" externalID="starter/new-flat">
  <text>The roof , the agent said , is new .</text>
  <annotationSet status="UNANN">
    <layer rank="1" name="PENN">
      <label name="" start="0" end="2"/>
      <label name="" start="4" end="7"/>
      <label name="" start="9" end="9"/>
      <label name="" start="11" end="13"/>
      <label name="" start="15" end="19"/>
      <label name="" start="21" end="24"/>
      <label name="" start="26" end="26"/>
      <label name="" start="28" end="29"/>
      <label name="" start="31" end="33"/>
      <label name="" start="35" end="35"/>
    </layer>
  </annotationSet>
  <annotationSet frameName="Statement" luName="say.v">
    <layer rank="1" name="Target">
      <label name="Target" start="21" end="24"/>
    </layer>
    <layer rank="1" name="FE">
      <label name="Message" start="0" end="7"/>
      <label name="Message" start="28" end="33"/>
      <label name="Speaker" start="11" end="19"/>
    </layer>
  </annotationSet>
</sentence>
</fullTextAnnotation>
