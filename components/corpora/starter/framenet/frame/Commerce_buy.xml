<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Commerce_buy">
  <FE name="Buyer" coreType="Core"/>
  <FE name="Goods" coreType="Core"/>
  <FE name="Means" coreType="Peripheral"/>
  <FE name="Money" coreType="Peripheral"/>
  <FE name="Rate" coreType="Peripheral"/>
  <FE name="Seller" coreType="Peripheral"/>
  <FE name="Unit" coreType="Peripheral"/>
  <FE name="Place" coreType="Peripheral"/>
  <FE name="Purpose" coreType="Peripheral"/>
  <FE name="Explanation" coreType="Extra-Thematic"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Recipient" coreType="Extra-Thematic"/>
  <FE name="Period_of_iterations" coreType="Extra-Thematic"/>
  <FE name="Imposed_purpose" coreType="Extra-Thematic"/>
  <lexUnit name="buy.v"/>
  <lexUnit name="purchase.v"/>
  <lexUnit name="purchase [act].n"/>
  <lexUnit name="buyer.n"/>
  <lexUnit name="purchaser.n"/>
  <lexUnit name="client.n"/>
</frame>
