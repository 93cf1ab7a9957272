<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Desiring">
  <FE name="Experiencer" coreType="Core"/>
  <FE name="Event" coreType="Core"/>
  <FE name="Focal_participant" coreType="Core"/>
  <FE name="Degree" coreType="Peripheral"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Explanation" coreType="Extra-Thematic"/>
  <FE name="Purpose_of_event" coreType="Peripheral"/>
  <FE name="Time_of_event" coreType="Peripheral"/>
  <FE name="Location_of_event" coreType="Core"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Place" coreType="Peripheral"/>
  <FE name="Duration" coreType="Peripheral"/>
  <FE name="Role_of_focal_participant" coreType="Peripheral"/>
  <lexUnit name="want.v"/>
  <lexUnit name="desire.v"/>
  <lexUnit name="desire.n"/>
  <lexUnit name="desirous.a"/>
  <lexUnit name="lust.n"/>
  <lexUnit name="lust.v"/>
  <lexUnit name="hunger.v"/>
  <lexUnit name="hunger.n"/>
  <lexUnit name="hungry.a"/>
  <lexUnit name="thirst.n"/>
  <lexUnit name="thirst.v"/>
  <lexUnit name="thirsty.a"/>
  <lexUnit name="long.v"/>
  <lexUnit name="longing.n"/>
  <lexUnit name="urge.n"/>
  <lexUnit name="aspire.v"/>
  <lexUnit name="wish.n"/>
  <lexUnit name="wish (that).v"/>
  <lexUnit name="eager.a"/>
  <lexUnit name="hanker.v"/>
  <lexUnit name="hankering.n"/>
  <lexUnit name="aspiration.n"/>
  <lexUnit name="crave.v"/>
  <lexUnit name="craving.n"/>
  <lexUnit name="yearn.v"/>
  <lexUnit name="yen.n"/>
  <lexUnit name="yearning.n"/>
  <lexUnit name="wants.n"/>
  <lexUnit name="hope.v"/>
  <lexUnit name="hope.n"/>
  <lexUnit name="covet.v"/>
  <lexUnit name="covetous.a"/>
  <lexUnit name="will.v"/>
  <lexUnit name="wish.v"/>
  <lexUnit name="yen.v"/>
  <lexUnit name="ambition.n"/>
  <lexUnit name="feel like.v"/>
  <lexUnit name="interested.a"/>
  <lexUnit name="in the hope of.prep"/>
  <lexUnit name="raring.a"/>
  <lexUnit name="spoiling.a"/>
  <lexUnit name="dying.a"/>
  <lexUnit name="fancy.v"/>
  <lexUnit name="pine.v"/>
  <lexUnit name="ache.v"/>
  <lexUnit name="desired.a"/>
  <lexUnit name="will.n"/>
  <lexUnit name="itch.v"/>
  <lexUnit name="loath.a"/>
  <lexUnit name="reluctant.a"/>
  <lexUnit name="care.v"/>
  <lexUnit name="in hopes of.prep"/>
  <lexUnit name="impulse.n"/>
</frame>
