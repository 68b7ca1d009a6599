//! The package managers, and how each is told to install.

use anyhow::{Result, ensure};

use super::find_program;
use super::packages::Package;

#[derive(Clone, Copy, PartialEq)]
pub enum Manager {
    Apt,
    Dnf,
    Pacman,
}

impl Manager {
    pub fn find() -> Option<Self> {
        // apt is tried first, because a Debian system may also have dnf, or the game named pacman.
        [Self::Apt, Self::Dnf, Self::Pacman]
            .into_iter()
            .find(|manager| find_program(manager.program()).is_some())
    }

    pub fn install_command(self, packages: &[&Package]) -> Result<Vec<&'static str>> {
        let mut command = vec![self.program()];
        command.extend(match self {
            Self::Apt => &["install", "-y", "--no-remove", "--no-install-recommends"][..],
            Self::Dnf => &["install", "-y"],
            Self::Pacman => &["-S", "--needed", "--noconfirm"],
        });
        for package in packages {
            let name = match self {
                Self::Apt => package.apt,
                Self::Dnf => package.dnf,
                Self::Pacman => package.pacman,
            };
            ensure!(
                !name.is_empty(),
                "{} has no package for {}; install it another way",
                self.program(),
                package.sign
            );
            if !command.contains(&name) {
                command.push(name);
            }
        }
        Ok(command)
    }

    fn program(self) -> &'static str {
        match self {
            Self::Apt => "apt-get",
            Self::Dnf => "dnf",
            Self::Pacman => "pacman",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::packages::{BUILD, LIBRARIES, PYTHON, SCREEN, SOUND_SERVER, Sign, TESTS};

    #[test]
    fn each_manager_gets_its_own_names_once() {
        let alsa = &Package { sign: Sign::Headers("alsa"), apt: "a-dev", dnf: "a-devel", pacman: "a" };
        let command = |manager: Manager| manager.install_command(&[alsa, alsa]).unwrap().join(" ");
        assert_eq!(command(Manager::Apt), "apt-get install -y --no-remove --no-install-recommends a-dev");
        assert_eq!(command(Manager::Dnf), "dnf install -y a-devel");
        assert_eq!(command(Manager::Pacman), "pacman -S --needed --noconfirm a");
    }

    #[test]
    fn a_tool_with_no_package_is_named() {
        let lintian = Package { sign: Sign::Program("lintian"), apt: "lintian", dnf: "", pacman: "" };
        let error = Manager::Dnf.install_command(&[&lintian]).unwrap_err();
        assert_eq!(error.to_string(), "dnf has no package for lintian; install it another way");
    }

    #[test]
    fn every_manager_has_what_running_and_testing_need() {
        let needed: Vec<_> =
            [BUILD, LIBRARIES, SCREEN, TESTS, SOUND_SERVER, PYTHON].into_iter().flatten().collect();
        for manager in [Manager::Apt, Manager::Dnf, Manager::Pacman] {
            assert!(manager.install_command(&needed).is_ok(), "{}", manager.program());
        }
    }
}
