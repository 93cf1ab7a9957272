<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Ingestion">
  <FE name="Ingestor" coreType="Core"/>
  <FE name="Place" coreType="Peripheral"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Ingestibles" coreType="Core"/>
  <FE name="Instrument" coreType="Peripheral"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Source" coreType="Peripheral"/>
  <FE name="Means" coreType="Peripheral"/>
  <FE name="Degree" coreType="Peripheral"/>
  <FE name="Purpose" coreType="Peripheral"/>
  <FE name="Duration" coreType="Peripheral"/>
  <lexUnit name="lap.v"/>
  <lexUnit name="slurp.v"/>
  <lexUnit name="swig.v"/>
  <lexUnit name="guzzle.v"/>
  <lexUnit name="gulp.v"/>
  <lexUnit name="down.v"/>
  <lexUnit name="sip.v"/>
  <lexUnit name="sup.v"/>
  <lexUnit name="munch.v"/>
  <lexUnit name="nosh.v"/>
  <lexUnit name="feast.v"/>
  <lexUnit name="feed.v"/>
  <lexUnit name="snack.v"/>
  <lexUnit name="breakfast.v"/>
  <lexUnit name="lunch.v"/>
  <lexUnit name="dine.v"/>
  <lexUnit name="ingest.v"/>
  <lexUnit name="nurse.v"/>
  <lexUnit name="nibble.v"/>
  <lexUnit name="eat.v"/>
  <lexUnit name="drink.v"/>
  <lexUnit name="gobble.v"/>
  <lexUnit name="devour.v"/>
  <lexUnit name="consume.v"/>
  <lexUnit name="sip.n"/>
  <lexUnit name="gulp.n"/>
  <lexUnit name="swig.n"/>
  <lexUnit name="slurp.n"/>
  <lexUnit name="have.v"/>
  <lexUnit name="imbibe.v"/>
  <lexUnit name="quaff.v"/>
  <lexUnit name="swill.v"/>
  <lexUnit name="put away.v"/>
  <lexUnit name="put back.v"/>
  <lexUnit name="tuck.v"/>
  <lexUnit name="ingestion.n"/>
</frame>
