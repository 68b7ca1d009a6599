<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name{lang}>{tr:Minesweeper}</name>
  <summary{lang}>{tr:Clear the board without setting off a mine}</summary>
  <description>
    <p{lang}>{tr:The classic logic puzzle, with boards that never need a guess, hints that explain themselves, lessons, drills, a daily board, a leaderboard, statistics and replays.}</p>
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
