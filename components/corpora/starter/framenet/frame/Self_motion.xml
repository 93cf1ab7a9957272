<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Self_motion">
  <FE name="Self_mover" coreType="Core"/>
  <FE name="Source" coreType="Core"/>
  <FE name="Path" coreType="Core"/>
  <FE name="Goal" coreType="Core"/>
  <FE name="Manner" coreType="Peripheral"/>
  <FE name="Distance" coreType="Peripheral"/>
  <FE name="Area" coreType="Core"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Cotheme" coreType="Extra-Thematic"/>
  <FE name="Speed" coreType="Peripheral"/>
  <FE name="Depictive" coreType="Extra-Thematic"/>
  <FE name="Means" coreType="Peripheral"/>
  <FE name="Result" coreType="Extra-Thematic"/>
  <FE name="Internal_cause" coreType="Extra-Thematic"/>
  <FE name="Duration" coreType="Peripheral"/>
  <FE name="Purpose" coreType="Peripheral"/>
  <FE name="Place" coreType="Peripheral"/>
  <FE name="Explanation" coreType="Extra-Thematic"/>
  <FE name="External_cause" coreType="Extra-Thematic"/>
  <FE name="Direction" coreType="Core"/>
  <FE name="Coordinated_event" coreType="Extra-Thematic"/>
  <FE name="Path_shape" coreType="Peripheral"/>
  <FE name="Concessive" coreType="Extra-Thematic"/>
  <lexUnit name="amble.v"/>
  <lexUnit name="back.v"/>
  <lexUnit name="barge.v"/>
  <lexUnit name="bop.v"/>
  <lexUnit name="bound.v"/>
  <lexUnit name="burrow.v"/>
  <lexUnit name="bustle.v"/>
  <lexUnit name="canter.v"/>
  <lexUnit name="caper.v"/>
  <lexUnit name="clamber.v"/>
  <lexUnit name="climb.v"/>
  <lexUnit name="clomp.v"/>
  <lexUnit name="crawl.v"/>
  <lexUnit name="creep.v"/>
  <lexUnit name="dance.v"/>
  <lexUnit name="dart.v"/>
  <lexUnit name="dash.n"/>
  <lexUnit name="dash.v"/>
  <lexUnit name="flit.v"/>
  <lexUnit name="flounce.v"/>
  <lexUnit name="frolic.v"/>
  <lexUnit name="gallivant.v"/>
  <lexUnit name="gambol.v"/>
  <lexUnit name="hasten.v"/>
  <lexUnit name="hike.n"/>
  <lexUnit name="hike.v"/>
  <lexUnit name="hitchhike.v"/>
  <lexUnit name="hobble.v"/>
  <lexUnit name="hop.v"/>
  <lexUnit name="hurry.v"/>
  <lexUnit name="jaunt.n"/>
  <lexUnit name="jog.v"/>
  <lexUnit name="jump.v"/>
  <lexUnit name="leap.v"/>
  <lexUnit name="limp.v"/>
  <lexUnit name="lope.v"/>
  <lexUnit name="lumber.v"/>
  <lexUnit name="lunge.v"/>
  <lexUnit name="lurch.v"/>
  <lexUnit name="march.n"/>
  <lexUnit name="march.v"/>
  <lexUnit name="meander.v"/>
  <lexUnit name="mince.v"/>
  <lexUnit name="mosey.v"/>
  <lexUnit name="pace.v"/>
  <lexUnit name="pad.v"/>
  <lexUnit name="parade.v"/>
  <lexUnit name="plod.v"/>
  <lexUnit name="pounce.v"/>
  <lexUnit name="prance.v"/>
  <lexUnit name="promenade.v"/>
  <lexUnit name="prowl.v"/>
  <lexUnit name="roam.v"/>
  <lexUnit name="romp.v"/>
  <lexUnit name="run.v"/>
  <lexUnit name="rush.v"/>
  <lexUnit name="sashay.v"/>
  <lexUnit name="saunter.v"/>
  <lexUnit name="scamper.v"/>
  <lexUnit name="scoot.v"/>
  <lexUnit name="scramble.n"/>
  <lexUnit name="scramble.v"/>
  <lexUnit name="scurry.v"/>
  <lexUnit name="scuttle.v"/>
  <lexUnit name="shuffle.n"/>
  <lexUnit name="shuffle.v"/>
  <lexUnit name="skip.v"/>
  <lexUnit name="skulk.v"/>
  <lexUnit name="slalom.v"/>
  <lexUnit name="sleepwalk.v"/>
  <lexUnit name="slink.v"/>
  <lexUnit name="slither.v"/>
  <lexUnit name="slog.n"/>
  <lexUnit name="slog.v"/>
  <lexUnit name="sneak.v"/>
  <lexUnit name="spring.v"/>
  <lexUnit name="sprint.n"/>
  <lexUnit name="sprint.v"/>
  <lexUnit name="stagger.v"/>
  <lexUnit name="steal.v"/>
  <lexUnit name="step.n"/>
  <lexUnit name="step.v"/>
  <lexUnit name="stomp.v"/>
  <lexUnit name="straggle.v"/>
  <lexUnit name="stride.v"/>
  <lexUnit name="stroll.n"/>
  <lexUnit name="stroll.v"/>
  <lexUnit name="strut.v"/>
  <lexUnit name="stumble.v"/>
  <lexUnit name="swagger.v"/>
  <lexUnit name="swim.n"/>
  <lexUnit name="swim.v"/>
  <lexUnit name="tiptoe.v"/>
  <lexUnit name="toddle.v"/>
  <lexUnit name="totter.v"/>
  <lexUnit name="traipse.v"/>
  <lexUnit name="tramp.v"/>
  <lexUnit name="tread.v"/>
  <lexUnit name="trek.v"/>
  <lexUnit name="trip.v"/>
  <lexUnit name="troop.v"/>
  <lexUnit name="trot.v"/>
  <lexUnit name="trudge.v"/>
  <lexUnit name="trundle.v"/>
  <lexUnit name="vault.v"/>
  <lexUnit name="waddle.v"/>
  <lexUnit name="wade.v"/>
  <lexUnit name="walk.n"/>
  <lexUnit name="waltz.v"/>
  <lexUnit name="wander.v"/>
  <lexUnit name="wriggle.v"/>
  <lexUnit name="slosh.v"/>
  <lexUnit name="slop.v"/>
  <lexUnit name="skim.v"/>
  <lexUnit name="goose-step.v"/>
  <lexUnit name="crawl.n"/>
  <lexUnit name="proceed.v"/>
  <lexUnit name="sidle.v"/>
  <lexUnit name="fly.v"/>
  <lexUnit name="head.v"/>
  <lexUnit name="repair.v"/>
  <lexUnit name="make.v"/>
  <lexUnit name="stalk.v"/>
  <lexUnit name="venture.v"/>
  <lexUnit name="storm.v"/>
  <lexUnit name="make a beeline.v"/>
  <lexUnit name="walk.v"/>
  <lexUnit name="drive.v"/>
  <lexUnit name="sail.v"/>
  <lexUnit name="coast.v"/>
  <lexUnit name="cruise.v"/>
  <lexUnit name="tack.v"/>
  <lexUnit name="taxi.v"/>
  <lexUnit name="shoulder.v"/>
  <lexUnit name="nance.v"/>
  <lexUnit name="swing.v"/>
  <lexUnit name="edge.v"/>
  <lexUnit name="rove.v"/>
  <lexUnit name="way.n"/>
  <lexUnit name="advance.v"/>
  <lexUnit name="file.v"/>
  <lexUnit name="take to the air.v"/>
  <lexUnit name="rip.v"/>
  <lexUnit name="slouch.v"/>
  <lexUnit name="slip.v"/>
  <lexUnit name="enroute.a"/>
  <lexUnit name="press.v"/>
  <lexUnit name="shrink.v"/>
  <lexUnit name="en route.adv"/>
  <lexUnit name="ramble.n"/>
  <lexUnit name="whisk.v"/>
  <lexUnit name="hiker.n"/>
</frame>
