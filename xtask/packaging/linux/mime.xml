<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-evf">
    <comment{lang}>{tr:Minesweeper replay}</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-avf">
    <comment{lang}>{tr:Minesweeper Arbiter replay}</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.avf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment{lang}>{tr:Viennasweeper replay}</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mbf">
    <comment{lang}>{tr:Minesweeper board}</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mbf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evfs">
    <comment{lang}>{tr:Minesweeper replay set}</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.evfs"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment{lang}>{tr:Minesweeper Clone replay}</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment{lang}>{tr:Minesweeper text replay}</comment>
    <sub-class-of type="text/plain"/>
    <icon name="minesweeper"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mine">
    <comment{lang}>{tr:Minesweeper position}</comment>
    <sub-class-of type="text/plain"/>
    <icon name="minesweeper"/>
    <glob pattern="*.mine"/>
  </mime-type>
</mime-info>
