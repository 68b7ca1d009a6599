//! The systems that the game is packaged for.

use anyhow::{Result, bail, ensure};
use xshell::cmd;

use crate::workspace::{VERSION, Workspace};

/// The packages whose programs are shipped. Each program has its package's name.
pub const SHIPPED: [&str; 2] = ["minesweeper", "minesweeper-cli"];

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const MACOS: &str = "aarch64-apple-darwin";
const LINUX: &str = "x86_64-unknown-linux-gnu";

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub system: System,
    pub triple: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Linux,
    Windows,
    MacOs,
}

#[derive(Clone, Copy)]
pub enum Format {
    Deb,
    Rpm,
    Tarball,
    Installer,
    Zip,
    DiskImage,
}

impl Target {
    pub fn host(workspace: &Workspace) -> Result<Self> {
        Self::from_triple(&cmd!(workspace.sh, "rustc --print host-tuple").read()?)
    }

    /// Reads a triple, or the name of a system, which means `host` where that fits.
    pub fn parse(name: &str, host: &Self) -> Result<Self> {
        let usual = match name.to_lowercase().as_str() {
            "linux" => Self::from_triple(LINUX)?,
            "windows" => Self::from_triple(WINDOWS)?,
            "macos" => Self::from_triple(MACOS)?,
            _ => return Self::from_triple(name),
        };
        Ok(if usual.system == host.system { host.clone() } else { usual })
    }

    /// What a machine of this kind can package.
    pub fn buildable(&self) -> Vec<Self> {
        let windows = Self { system: System::Windows, triple: WINDOWS.to_owned() };
        [self.clone()].into_iter().chain((self.system == System::Linux).then_some(windows)).collect()
    }

    pub fn ensure_buildable_on(&self, host: &Self) -> Result<()> {
        let other_processor = self.system == host.system && self.system != System::Linux;
        let needs = match self.system {
            System::Linux => "a Linux machine of that kind",
            System::Windows => "Windows; from Linux, use `--target windows`",
            System::MacOs => "a Mac",
        };
        ensure!(
            other_processor || host.buildable().contains(self),
            "packaging for {} needs {needs}",
            self.triple
        );
        Ok(())
    }

    /// The file names of the game and of the command line program.
    pub fn programs(&self) -> [String; 2] {
        SHIPPED.map(|name| format!("{name}{}", if self.system == System::Windows { ".exe" } else { "" }))
    }

    pub fn processor(&self) -> &str {
        self.triple.split('-').next().unwrap_or_default()
    }

    pub fn debian_processor(&self) -> &str {
        if self.processor() == "x86_64" { "amd64" } else { "arm64" }
    }

    /// The name of an archive without its ending, and of the folder inside it.
    pub fn stem(&self) -> String {
        format!("minesweeper-{VERSION}-{:?}-{}", self.system, self.processor()).to_lowercase()
    }

    pub fn file_name(&self, format: Format) -> String {
        match format {
            Format::Deb => format!("minesweeper_{VERSION}_{}.deb", self.debian_processor()),
            Format::Rpm => format!("minesweeper-{VERSION}-1.{}.rpm", self.processor()),
            Format::Tarball => format!("{}.tar.gz", self.stem()),
            Format::Installer => format!("{}-setup.exe", self.stem()),
            Format::Zip => format!("{}.zip", self.stem()),
            Format::DiskImage => format!("{}.dmg", self.stem()),
        }
    }

    fn from_triple(triple: &str) -> Result<Self> {
        let system = match triple.split('-').collect::<Vec<_>>()[..] {
            ["x86_64" | "aarch64", "unknown", "linux", "gnu"] => System::Linux,
            ["x86_64" | "aarch64", "pc", "windows", "gnu" | "msvc"] => System::Windows,
            ["x86_64" | "aarch64", "apple", "darwin"] => System::MacOs,
            _ => bail!(
                "unknown target `{triple}`: use linux, windows, macos, or an x86_64 or aarch64 triple of theirs"
            ),
        };
        Ok(Self { system, triple: triple.to_owned() })
    }
}

impl System {
    pub fn formats(self) -> &'static [Format] {
        match self {
            Self::Linux => &[Format::Deb, Format::Rpm, Format::Tarball],
            Self::Windows => &[Format::Installer, Format::Zip],
            Self::MacOs => &[Format::DiskImage],
        }
    }
}

impl Format {
    pub fn has_size_limit(self) -> bool {
        matches!(self, Self::Deb | Self::Installer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(name: &str, host: &str) -> String {
        let host = Target::from_triple(host).unwrap();
        let target =
            Target::parse(name, &host).and_then(|target| target.ensure_buildable_on(&host).map(|()| target));
        target.map_or_else(|error| error.to_string(), |target| target.triple)
    }

    #[test]
    fn a_system_is_built_with_the_hosts_own_toolchain_where_it_can_be() {
        assert_eq!(choose("windows", "x86_64-pc-windows-msvc"), "x86_64-pc-windows-msvc");
        assert_eq!(choose("Windows", LINUX), WINDOWS);
        assert_eq!(choose("linux", "aarch64-unknown-linux-gnu"), "aarch64-unknown-linux-gnu");
        assert_eq!(choose("x86_64-apple-darwin", MACOS), "x86_64-apple-darwin");
    }

    #[test]
    fn what_cannot_be_built_is_refused_with_the_reason() {
        assert_eq!(choose("macos", LINUX), "packaging for aarch64-apple-darwin needs a Mac");
        assert!(choose("x86_64-pc-windows-msvc", LINUX).contains("needs Windows"));
        assert!(choose("aarch64-unknown-linux-gnu", LINUX).contains("needs a Linux machine"));
        assert!(choose("amiga", LINUX).starts_with("unknown target `amiga`"));
    }
}
