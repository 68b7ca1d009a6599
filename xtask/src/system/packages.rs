//! What each task needs from a Linux system.

use std::fmt;

use Sign::{AnyFile, Headers, Library, Program, PythonModule};

/// Something to install, with its name for each package manager; empty where there is none.
pub struct Package {
    pub sign: Sign,
    pub apt: &'static str,
    pub dnf: &'static str,
    pub pacman: &'static str,
}

/// What shows that a package is there, however it was installed.
#[derive(Clone, Copy)]
pub enum Sign {
    Program(&'static str),
    Library(&'static str),
    Headers(&'static str),
    PythonModule(&'static str),
    AnyFile(&'static [&'static str]),
}

pub const BUILD: &[Package] = &[
    same(Program("cc"), "gcc"),
    named(Program("pkg-config"), "pkg-config", "pkgconf-pkg-config", "pkgconf"),
    named(Headers("alsa"), "libasound2-dev", "alsa-lib-devel", "alsa-lib"),
    named(Headers("fontconfig"), "libfontconfig-dev", "fontconfig-devel", "fontconfig"),
];

/// What the game loads at run time. No tool can read these from the program, so the packages'
/// dependencies come from this list too.
pub const LIBRARIES: &[Package] = &[
    named(Library("libX11.so.6"), "libx11-6", "libX11", "libx11"),
    named(Library("libX11-xcb.so.1"), "libx11-xcb1", "libX11-xcb", "libx11"),
    named(Library("libXcursor.so.1"), "libxcursor1", "libXcursor", "libxcursor"),
    named(Library("libXi.so.6"), "libxi6", "libXi", "libxi"),
    named(Library("libdbus-1.so.3"), "libdbus-1-3", "dbus-libs", "dbus"),
    named(Library("libwayland-client.so.0"), "libwayland-client0", "libwayland-client", "wayland"),
    named(Library("libxcb.so.1"), "libxcb1", "libxcb", "libxcb"),
    named(Library("libxkbcommon.so.0"), "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    named(Library("libxkbcommon-x11.so.0"), "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
];

/// A screen with a window manager, and a mouse and keyboard for it.
pub const SCREEN: &[Package] = &[
    named(Program("Xvfb"), "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    same(Program("openbox"), "openbox"),
    same(Program("xdotool"), "xdotool"),
    named(AnyFile(DEJAVU), "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"),
];

pub const TESTS: &[Package] = &[
    same(Program("xclip"), "xclip"),
    same(Program("weston"), "weston"),
    same(Program("mold"), "mold"),
    named(Program("setxkbmap"), "x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
    named(Program("xrandr"), "x11-xserver-utils", "xrandr", "xorg-xrandr"),
    named(Program("dbus-daemon"), "dbus", "dbus-daemon", "dbus"),
    same(AnyFile(&["/usr/share/dbus-1/services/org.a11y.Bus.service"]), "at-spi2-core"),
    named(Program("parec"), "pulseaudio-utils", "pulseaudio-utils", "libpulse"),
    named(AnyFile(ALSA_TO_PULSE), "libasound2-plugins", "alsa-plugins-pulseaudio", "alsa-plugins"),
];

pub const BUS: &[Package] = &[named(Program("dbus-daemon"), "dbus", "dbus-daemon", "dbus")];

pub const PROFILER: &[Package] = &[
    same(Program("valgrind"), "valgrind"),
    same(Program("nm"), "binutils"),
    named(Program("dbus-run-session"), "dbus", "dbus-daemon", "dbus"),
];

pub const FUZZ: &[Package] = &[named(Program("c++"), "g++", "gcc-c++", "gcc")];

pub const SOUND_SERVER: &[Package] = &[same(Program("pulseaudio"), "pulseaudio")];

pub const PYTHON: &[Package] = &[named(PythonModule("ensurepip"), "python3-venv", "python3", "python")];

pub const GETTEXT: &[Package] = &[same(Program("msgmerge"), "gettext")];

pub const SOUND: &[Package] = &[
    named(Program("abc2midi"), "abcmidi", "abcMIDI", ""),
    same(Program("fluidsynth"), "fluidsynth"),
    named(AnyFile(&["/usr/share/sounds/sf2/FluidR3_GM.sf2"]), "fluid-soundfont-gm", "", ""),
    same(Program("sox"), "sox"),
    same(Program("oggenc"), "vorbis-tools"),
];

pub const FONTS: &[Package] =
    &[named(AnyFile(NOTO_SANS_CJK), "fonts-noto-cjk", "google-noto-sans-cjk-fonts", "noto-fonts-cjk")];

pub const ICONS: &[Package] = &[
    named(Program("rsvg-convert"), "librsvg2-bin", "librsvg2-tools", "librsvg"),
    same(Program("icotool"), "icoutils"),
    named(Program("png2icns"), "icnsutils", "libicns-utils", "libicns"),
];

pub const PACK_LINUX: &[Package] = &[
    same(Program("objdump"), "binutils"),
    same(Program("dpkg-deb"), "dpkg"),
    named(Program("xz"), "xz-utils", "xz", "xz"),
    named(Program("rpmbuild"), "rpm", "rpm-build", "rpm-tools"),
];

pub const PACK_WINDOWS: &[Package] =
    &[named(Program("makensis"), "nsis", "mingw64-nsis", ""), same(Program("zip"), "zip")];

pub const MINGW: &[Package] =
    &[named(Program("x86_64-w64-mingw32-gcc"), "gcc-mingw-w64-x86-64-win32", "mingw64-gcc", "mingw-w64-gcc")];

pub const VALIDATORS: &[Package] = &[
    same(Program("desktop-file-validate"), "desktop-file-utils"),
    same(Program("appstreamcli"), "appstream"),
    same(Program("update-mime-database"), "shared-mime-info"),
];

pub const VERIFY_LINUX: &[Package] =
    &[same(Program("debootstrap"), "debootstrap"), named(Program("lintian"), "lintian", "", "")];

pub const VERIFY_WINDOWS: &[Package] =
    &[same(Program("wine"), "wine"), same(Program("wrestool"), "icoutils"), same(Program("unzip"), "unzip")];

/// Where Debian, Fedora and Arch keep the regular weight.
pub const NOTO_SANS_CJK: &[&str] = &[
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
];

const DEJAVU: &[&str] = &[
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
];

const ALSA_TO_PULSE: &[&str] =
    &["/usr/share/alsa/alsa.conf.d/50-pulseaudio.conf", "/etc/alsa/conf.d/50-pulseaudio.conf"];

const fn named(sign: Sign, apt: &'static str, dnf: &'static str, pacman: &'static str) -> Package {
    Package { sign, apt, dnf, pacman }
}

const fn same(sign: Sign, name: &'static str) -> Package {
    named(sign, name, name, name)
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Program(name) | Library(name) => write!(f, "{name}"),
            Headers(name) => write!(f, "headers for {name}"),
            PythonModule(name) => write!(f, "Python's {name}"),
            AnyFile(paths) => write!(f, "{}", paths.first().unwrap_or(&"a file")),
        }
    }
}
