<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>Minesweeper</name>
  <name xml:lang="zh-CN">扫雷</name>
  <name xml:lang="zh-TW">踩地雷</name>
  <summary>Clear the board without setting off a mine</summary>
  <summary xml:lang="zh-CN">避开地雷，翻开所有安全的方格</summary>
  <summary xml:lang="zh-TW">避開地雷，翻開所有安全的方格</summary>
  <description>
    <p>The classic logic puzzle, with boards that never need a guess, hints that explain themselves, lessons, drills, a daily board, a leaderboard, statistics and replays.</p>
    <p xml:lang="zh-CN">经典的逻辑游戏，提供无猜模式、带讲解的提示、课程、练习题、每日一局、排行榜、统计和录像。</p>
    <p xml:lang="zh-TW">經典的邏輯遊戲，提供免猜模式、附解說的提示、課程、練習題、每日一局、排行榜、統計與重播。</p>
  </description>
  <metadata_license>MIT</metadata_license>
  <project_license>@LICENSE@</project_license>
  <developer_name>@AUTHORS@</developer_name>
  <launchable type="desktop-id">minesweeper.desktop</launchable>
  <provides>
    <binary>minesweeper</binary>
    <binary>minesweeper-cli</binary>
    <mediatype>application/x-minesweeper-evf</mediatype>
    <mediatype>application/x-minesweeper-avf</mediatype>
    <mediatype>application/x-minesweeper-rmv</mediatype>
    <mediatype>application/x-minesweeper-mbf</mediatype>
    <mediatype>application/x-minesweeper-evfs</mediatype>
    <mediatype>application/x-minesweeper-mvf</mediatype>
    <mediatype>application/x-minesweeper-rawvf</mediatype>
    <mediatype>application/x-minesweeper-mine</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@">
      <description>
        <ul>
@CHANGES@
        </ul>
      </description>
    </release>
  </releases>
</component>
