<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-evf">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <comment xml:lang="zh_TW">踩地雷重播</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-avf">
    <comment>Minesweeper Arbiter replay</comment>
    <comment xml:lang="zh_CN">Minesweeper Arbiter 录像</comment>
    <comment xml:lang="zh_TW">Minesweeper Arbiter 重播</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.avf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>Viennasweeper replay</comment>
    <comment xml:lang="zh_CN">Viennasweeper 录像</comment>
    <comment xml:lang="zh_TW">Viennasweeper 重播</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mbf">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷局面</comment>
    <comment xml:lang="zh_TW">踩地雷盤面</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mbf"/>
  </mime-type>
</mime-info>
