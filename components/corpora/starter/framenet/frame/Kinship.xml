<?xml version='1.0' encoding='UTF-8'?>
<frame xmlns="http://framenet.icsi.berkeley.edu" name="Kinship">
  <FE name="Alter" coreType="Core"/>
  <FE name="Ego" coreType="Core"/>
  <FE name="Relatives" coreType="Core"/>
  <FE name="Degree" coreType="Peripheral"/>
  <FE name="Descriptor" coreType="Extra-Thematic"/>
  <lexUnit name="father.n"/>
  <lexUnit name="mother.n"/>
  <lexUnit name="son.n"/>
  <lexUnit name="daughter.n"/>
  <lexUnit name="uncle.n"/>
  <lexUnit name="aunt.n"/>
  <lexUnit name="auntie.n"/>
  <lexUnit name="dad.n"/>
  <lexUnit name="daddy.n"/>
  <lexUnit name="grandson.n"/>
  <lexUnit name="granddaughter.n"/>
  <lexUnit name="niece.n"/>
  <lexUnit name="nephew.n"/>
  <lexUnit name="brother.n"/>
  <lexUnit name="sister.n"/>
  <lexUnit name="grandfather.n"/>
  <lexUnit name="grandmother.n"/>
  <lexUnit name="mother-in-law.n"/>
  <lexUnit name="father-in-law.n"/>
  <lexUnit name="son-in-law.n"/>
  <lexUnit name="daughter-in-law.n"/>
  <lexUnit name="stepson.n"/>
  <lexUnit name="stepdaughter.n"/>
  <lexUnit name="stepmother.n"/>
  <lexUnit name="stepfather.n"/>
  <lexUnit name="stepbrother.n"/>
  <lexUnit name="stepsister.n"/>
  <lexUnit name="brother-in-law.n"/>
  <lexUnit name="sister-in-law.n"/>
  <lexUnit name="cousin.n"/>
  <lexUnit name="mom.n"/>
  <lexUnit name="great-grandson.n"/>
  <lexUnit name="great-granddaughter.n"/>
  <lexUnit name="parent.n"/>
  <lexUnit name="child.n"/>
  <lexUnit name="in-law.n"/>
  <lexUnit name="family.n"/>
  <lexUnit name="sibling.n"/>
  <lexUnit name="ancestor.n"/>
  <lexUnit name="descendant.n"/>
  <lexUnit name="forebear.n"/>
  <lexUnit name="forefather.n"/>
  <lexUnit name="kinsman.n"/>
  <lexUnit name="kinsfolk.n"/>
  <lexUnit name="kinswoman.n"/>
  <lexUnit name="relative.n"/>
  <lexUnit name="kin.n"/>
  <lexUnit name="maternal.a"/>
  <lexUnit name="paternal.a"/>
  <lexUnit name="parental.a"/>
  <lexUnit name="filial.a"/>
  <lexUnit name="ancestral.a"/>
  <lexUnit name="scion.n"/>
  <lexUnit name="kid.n"/>
  <lexUnit name="offspring.n"/>
  <lexUnit name="clan.n"/>
  <lexUnit name="people.n"/>
  <lexUnit name="name.n"/>
  <lexUnit name="kinship.n"/>
</frame>
