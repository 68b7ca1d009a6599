# The programs arrive built and stripped.
%global debug_package %{nil}
%global __os_install_post %{nil}
%global _build_id_links none
%global _binary_payload w6.xzdio

Name: minesweeper
Version: @VERSION@
Release: 1
Summary: Clear the board without setting off a mine
License: @LICENSE@
Requires: @REQUIRES@
Recommends: xdg-desktop-portal

%description
The classic logic puzzle, with boards that never need a guess, hints that
explain themselves, lessons, drills, a daily board, a leaderboard, statistics
and replays. It speaks @LANGUAGE_COUNT@ languages.

%install
cp -a "%{_sourcedir}/usr" "%{buildroot}"

%files
%license /usr/share/licenses/minesweeper
/usr/bin/*
/usr/share/applications/*
/usr/share/icons/hicolor/*/apps/*
/usr/share/man/man6/*
/usr/share/metainfo/*
/usr/share/mime/packages/*

%changelog
* @RPM_DATE@ @AUTHORS@ - @VERSION@-1
@CHANGES@
