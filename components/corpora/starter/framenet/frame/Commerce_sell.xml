<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Commerce_sell">
  <FE name="Buyer" coreType="Core"/>
  <FE name="Goods" coreType="Core"/>
  <FE name="Means" coreType="Peripheral"/>
  <FE name="Money" coreType="Peripheral"/>
  <FE name="Rate" coreType="Peripheral"/>
  <FE name="Seller" coreType="Core"/>
  <FE name="Unit" coreType="Peripheral"/>
  <FE name="Place" coreType="Peripheral"/>
  <FE name="Purpose" coreType="Peripheral"/>
  <FE name="Explanation" coreType="Extra-Thematic"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Result" coreType="Extra-Thematic"/>
  <FE name="Period_of_iterations" coreType="Extra-Thematic"/>
  <FE name="Imposed_purpose" coreType="Extra-Thematic"/>
  <FE name="Back" coreType="Extra-Thematic"/>
  <FE name="Relay" coreType="Extra-Thematic"/>
  <lexUnit name="retail.v"/>
  <lexUnit name="retailer.n"/>
  <lexUnit name="sell.v"/>
  <lexUnit name="vend.v"/>
  <lexUnit name="vendor.n"/>
  <lexUnit name="sale.n"/>
  <lexUnit name="auction.v"/>
  <lexUnit name="auction.n"/>
  <lexUnit name="seller.n"/>
</frame>
