<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Request">
  <FE name="Speaker" coreType="Core"/>
  <FE name="Addressee" coreType="Core"/>
  <FE name="Message" coreType="Core"/>
  <FE name="Topic" coreType="Extra-Thematic"/>
  <FE name="Medium" coreType="Core"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Means" coreType="Peripheral"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Beneficiary" coreType="Extra-Thematic"/>
  <FE name="Containing_event" coreType="Extra-Thematic"/>
  <FE name="Iterations" coreType="Extra-Thematic"/>
  <FE name="Depictive" coreType="Extra-Thematic"/>
  <lexUnit name="appeal.n"/>
  <lexUnit name="ask.v"/>
  <lexUnit name="beg.v"/>
  <lexUnit name="beseech.v"/>
  <lexUnit name="command.n"/>
  <lexUnit name="command.v"/>
  <lexUnit name="demand.n"/>
  <lexUnit name="demand.v"/>
  <lexUnit name="entreat.v"/>
  <lexUnit name="entreaty.n"/>
  <lexUnit name="implore.v"/>
  <lexUnit name="order.n"/>
  <lexUnit name="order.v"/>
  <lexUnit name="petition.n"/>
  <lexUnit name="plea.n"/>
  <lexUnit name="plead.v"/>
  <lexUnit name="request.n"/>
  <lexUnit name="request.v"/>
  <lexUnit name="summon.v"/>
  <lexUnit name="tell.v"/>
  <lexUnit name="urge.v"/>
  <lexUnit name="call.v"/>
  <lexUnit name="invite.v"/>
  <lexUnit name="call.n"/>
  <lexUnit name="instruct.v"/>
  <lexUnit name="invitation.n"/>
</frame>
