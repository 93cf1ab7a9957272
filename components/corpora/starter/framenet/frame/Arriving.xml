<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Arriving">
  <FE name="Theme" coreType="Core"/>
  <FE name="Source" coreType="Peripheral"/>
  <FE name="Path" coreType="Peripheral"/>
  <FE name="Goal" coreType="Core"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Means" coreType="Peripheral"/>
  <FE name="Mode_of_transportation" coreType="Peripheral"/>
  <FE name="Cotheme" coreType="Extra-Thematic"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="New_situation" coreType="Extra-Thematic"/>
  <FE name="Depictive" coreType="Extra-Thematic"/>
  <FE name="Period_of_iterations" coreType="Extra-Thematic"/>
  <FE name="Circumstances" coreType="Extra-Thematic"/>
  <FE name="Purpose" coreType="Extra-Thematic"/>
  <FE name="Degree" coreType="Extra-Thematic"/>
  <FE name="Event_description" coreType="Extra-Thematic"/>
  <FE name="Re-encoding" coreType="Extra-Thematic"/>
  <FE name="Frequency" coreType="Extra-Thematic"/>
  <FE name="Place" coreType="Peripheral"/>
  <lexUnit name="approach.n"/>
  <lexUnit name="approach.v"/>
  <lexUnit name="arrival.n"/>
  <lexUnit name="arrive.v"/>
  <lexUnit name="come.v"/>
  <lexUnit name="enter.v"/>
  <lexUnit name="entrance.n"/>
  <lexUnit name="return.n"/>
  <lexUnit name="return.v"/>
  <lexUnit name="visit.n"/>
  <lexUnit name="visit.v"/>
  <lexUnit name="reach.v"/>
  <lexUnit name="make.v"/>
  <lexUnit name="get.v"/>
  <lexUnit name="make it.v"/>
  <lexUnit name="descend (on).v"/>
  <lexUnit name="crest.v"/>
  <lexUnit name="entry.n"/>
  <lexUnit name="influx.n"/>
  <lexUnit name="hit.v"/>
  <lexUnit name="appear.v"/>
  <lexUnit name="find.v"/>
</frame>
