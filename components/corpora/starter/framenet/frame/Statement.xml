<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Statement">
  <FE name="Speaker" coreType="Core"/>
  <FE name="Addressee" coreType="Extra-Thematic"/>
  <FE name="Message" coreType="Core"/>
  <FE name="Topic" coreType="Core"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Means" coreType="Peripheral"/>
  <FE name="Internal_cause" coreType="Extra-Thematic"/>
  <FE name="Medium" coreType="Core"/>
  <FE name="Depictive" coreType="Extra-Thematic"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Place" coreType="Peripheral"/>
  <FE name="Occasion" coreType="Extra-Thematic"/>
  <FE name="Particular_iteration" coreType="Extra-Thematic"/>
  <FE name="Communicative_force" coreType="Extra-Thematic"/>
  <FE name="Degree" coreType="Extra-Thematic"/>
  <FE name="Group" coreType="Extra-Thematic"/>
  <FE name="Event_description" coreType="Extra-Thematic"/>
  <FE name="Frequency" coreType="Extra-Thematic"/>
  <FE name="Iterations" coreType="Extra-Thematic"/>
  <FE name="Containing_event" coreType="Extra-Thematic"/>
  <lexUnit name="add.v"/>
  <lexUnit name="address.v"/>
  <lexUnit name="admission.n"/>
  <lexUnit name="allegation.n"/>
  <lexUnit name="allege.v"/>
  <lexUnit name="announce.v"/>
  <lexUnit name="announcement.n"/>
  <lexUnit name="assert.v"/>
  <lexUnit name="assertion.n"/>
  <lexUnit name="attest.v"/>
  <lexUnit name="aver.v"/>
  <lexUnit name="avow.v"/>
  <lexUnit name="caution.v"/>
  <lexUnit name="claim.n"/>
  <lexUnit name="claim.v"/>
  <lexUnit name="comment.n"/>
  <lexUnit name="comment.v"/>
  <lexUnit name="concession.n"/>
  <lexUnit name="conjecture.n"/>
  <lexUnit name="conjecture.v"/>
  <lexUnit name="contend.v"/>
  <lexUnit name="contention.n"/>
  <lexUnit name="declaration.n"/>
  <lexUnit name="declare.v"/>
  <lexUnit name="denial.n"/>
  <lexUnit name="exclaim.v"/>
  <lexUnit name="exclamation.n"/>
  <lexUnit name="explain.v"/>
  <lexUnit name="gloat.v"/>
  <lexUnit name="insist.v"/>
  <lexUnit name="maintain.v"/>
  <lexUnit name="mention.n"/>
  <lexUnit name="mention.v"/>
  <lexUnit name="preach.v"/>
  <lexUnit name="proclaim.v"/>
  <lexUnit name="proclamation.n"/>
  <lexUnit name="profess.v"/>
  <lexUnit name="pronouncement.n"/>
  <lexUnit name="proposal.n"/>
  <lexUnit name="propose.v"/>
  <lexUnit name="proposition.n"/>
  <lexUnit name="reaffirm.v"/>
  <lexUnit name="recount.v"/>
  <lexUnit name="reiterate.v"/>
  <lexUnit name="relate.v"/>
  <lexUnit name="remark.n"/>
  <lexUnit name="remark.v"/>
  <lexUnit name="report.n"/>
  <lexUnit name="report.v"/>
  <lexUnit name="say.v"/>
  <lexUnit name="speak.v"/>
  <lexUnit name="state.v"/>
  <lexUnit name="statement.n"/>
  <lexUnit name="suggest.v"/>
  <lexUnit name="talk.v"/>
  <lexUnit name="write.v"/>
  <lexUnit name="insistence.n"/>
  <lexUnit name="explanation.n"/>
  <lexUnit name="venture.v"/>
  <lexUnit name="hazard.v"/>
  <lexUnit name="pout.v"/>
  <lexUnit name="smirk.v"/>
  <lexUnit name="confirm.v"/>
  <lexUnit name="avowal.n"/>
  <lexUnit name="acknowledge.v"/>
  <lexUnit name="acknowledgment.n"/>
  <lexUnit name="note.v"/>
  <lexUnit name="observe.v"/>
  <lexUnit name="refute.v"/>
  <lexUnit name="describe.v"/>
  <lexUnit name="promulgation.n"/>
  <lexUnit name="message.n"/>
  <lexUnit name="detail.v"/>
  <lexUnit name="tell.v"/>
  <lexUnit name="allow.v"/>
  <lexUnit name="caution.n"/>
  <lexUnit name="be like.v"/>
  <lexUnit name="challenge.v"/>
  <lexUnit name="pronounce.v"/>
</frame>
