<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Placing">
  <FE name="Agent" coreType="Core"/>
  <FE name="Theme" coreType="Core"/>
  <FE name="Source" coreType="Peripheral"/>
  <FE name="Path" coreType="Peripheral"/>
  <FE name="Goal" coreType="Core"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Degree" coreType="Extra-Thematic"/>
  <FE name="Depictive" coreType="Extra-Thematic"/>
  <FE name="Means" coreType="Peripheral"/>
  <FE name="Result" coreType="Extra-Thematic"/>
  <FE name="Duration" coreType="Extra-Thematic"/>
  <FE name="Place" coreType="Peripheral"/>
  <FE name="Explanation" coreType="Extra-Thematic"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Area" coreType="Peripheral"/>
  <FE name="Cotheme" coreType="Extra-Thematic"/>
  <FE name="Distance" coreType="Peripheral"/>
  <FE name="Speed" coreType="Peripheral"/>
  <FE name="Cause" coreType="Core"/>
  <FE name="Purpose" coreType="Extra-Thematic"/>
  <FE name="Beneficiary" coreType="Extra-Thematic"/>
  <lexUnit name="deposit.v"/>
  <lexUnit name="embed.v"/>
  <lexUnit name="hang.v"/>
  <lexUnit name="immerse.v"/>
  <lexUnit name="implant.v"/>
  <lexUnit name="inject.v"/>
  <lexUnit name="insert.v"/>
  <lexUnit name="insertion.n"/>
  <lexUnit name="lay.v"/>
  <lexUnit name="lean.v"/>
  <lexUnit name="load.v"/>
  <lexUnit name="lodge.v"/>
  <lexUnit name="pack.v"/>
  <lexUnit name="park.v"/>
  <lexUnit name="pile.v"/>
  <lexUnit name="place.v"/>
  <lexUnit name="placement.n"/>
  <lexUnit name="plant.v"/>
  <lexUnit name="position.v"/>
  <lexUnit name="rest.v"/>
  <lexUnit name="set.v"/>
  <lexUnit name="situate.v"/>
  <lexUnit name="smear.v"/>
  <lexUnit name="stand.v"/>
  <lexUnit name="stash.v"/>
  <lexUnit name="stow.v"/>
  <lexUnit name="stuff.v"/>
  <lexUnit name="tuck.v"/>
  <lexUnit name="wrap.v"/>
  <lexUnit name="bag.v"/>
  <lexUnit name="billet.v"/>
  <lexUnit name="bin.v"/>
  <lexUnit name="bottle.v"/>
  <lexUnit name="archive.v"/>
  <lexUnit name="box.v"/>
  <lexUnit name="cage.v"/>
  <lexUnit name="crate.v"/>
  <lexUnit name="file.v"/>
  <lexUnit name="garage.v"/>
  <lexUnit name="pocket.v"/>
  <lexUnit name="shelve.v"/>
  <lexUnit name="stable.v"/>
  <lexUnit name="perch.v"/>
  <lexUnit name="sit.v"/>
  <lexUnit name="daub.v"/>
  <lexUnit name="drizzle.v"/>
  <lexUnit name="dab.v"/>
  <lexUnit name="drape.v"/>
  <lexUnit name="brush.v"/>
  <lexUnit name="dust.v"/>
  <lexUnit name="heap.v"/>
  <lexUnit name="jam.v"/>
  <lexUnit name="rub.v"/>
  <lexUnit name="cram.v"/>
  <lexUnit name="shower.v"/>
  <lexUnit name="pot.v"/>
  <lexUnit name="sheathe.v"/>
  <lexUnit name="warehouse.v"/>
  <lexUnit name="shoulder.v"/>
  <lexUnit name="stick.v"/>
  <lexUnit name="bestow.v"/>
  <lexUnit name="put.v"/>
  <lexUnit name="package.v"/>
  <lexUnit name="plunge.v"/>
  <lexUnit name="arrange.v"/>
  <lexUnit name="emplace.v"/>
  <lexUnit name="enclose.v"/>
  <lexUnit name="implanted.a"/>
  <lexUnit name="gag.v"/>
</frame>
