<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Giving">
  <FE name="Donor" coreType="Core"/>
  <FE name="Recipient" coreType="Core"/>
  <FE name="Theme" coreType="Core"/>
  <FE name="Place" coreType="Peripheral"/>
  <FE name="Explanation" coreType="Extra-Thematic"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Purpose" coreType="Peripheral"/>
  <FE name="Means" coreType="Peripheral"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Circumstances" coreType="Extra-Thematic"/>
  <FE name="Imposed_purpose" coreType="Extra-Thematic"/>
  <FE name="Depictive" coreType="Extra-Thematic"/>
  <FE name="Period_of_iterations" coreType="Extra-Thematic"/>
  <lexUnit name="give.v"/>
  <lexUnit name="donate.v"/>
  <lexUnit name="donation.n"/>
  <lexUnit name="donor.n"/>
  <lexUnit name="foist.v"/>
  <lexUnit name="endow.v"/>
  <lexUnit name="pass.v"/>
  <lexUnit name="fob off.v"/>
  <lexUnit name="give out.v"/>
  <lexUnit name="hand over.v"/>
  <lexUnit name="hand out.v"/>
  <lexUnit name="gift.v"/>
  <lexUnit name="gift.n"/>
  <lexUnit name="pass out.v"/>
  <lexUnit name="bequeath.v"/>
  <lexUnit name="treat.v"/>
  <lexUnit name="hand.v"/>
  <lexUnit name="hand in.v"/>
  <lexUnit name="contribute.v"/>
  <lexUnit name="contribution.n"/>
  <lexUnit name="charity.n"/>
  <lexUnit name="volunteer.v"/>
  <lexUnit name="will.v"/>
  <lexUnit name="leave.v"/>
  <lexUnit name="advance.v"/>
  <lexUnit name="confer (upon).v"/>
  <lexUnit name="bequest.n"/>
</frame>
