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
  <mime-type type="application/x-minesweeper-evfs">
    <comment>Minesweeper replay set</comment>
    <comment xml:lang="zh_CN">扫雷录像集</comment>
    <comment xml:lang="zh_TW">踩地雷重播集</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.evfs"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper Clone replay</comment>
    <comment xml:lang="zh_CN">Minesweeper Clone 录像</comment>
    <comment xml:lang="zh_TW">Minesweeper Clone 重播</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment>Minesweeper text replay</comment>
    <comment xml:lang="zh_CN">扫雷文本录像</comment>
    <comment xml:lang="zh_TW">踩地雷文字重播</comment>
    <sub-class-of type="text/plain"/>
    <icon name="minesweeper"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mine">
    <comment>Minesweeper position</comment>
    <comment xml:lang="zh_CN">扫雷局面</comment>
    <comment xml:lang="zh_TW">踩地雷局面</comment>
    <sub-class-of type="text/plain"/>
    <icon name="minesweeper"/>
    <glob pattern="*.mine"/>
  </mime-type>
</mime-info>
