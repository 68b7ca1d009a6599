//! The application bundle and its disk image.

use std::path::Path;

use anyhow::Result;
use xshell::cmd;

use super::release::Release;
use super::target::Format;
use crate::assets::icons;
use crate::languages::LANGUAGES;

pub const BUNDLE: &str = "Minesweeper.app";

pub fn pack(release: &Release) -> Result<()> {
    let sh = release.sh;
    let stage = release.begin(Format::DiskImage)?;
    let bundle = stage.join(BUNDLE);
    let package = release.package(Format::DiskImage);
    put_bundle(release, &bundle)?;
    // A bundle's signature covers those of the programs inside it, so they come first.
    cmd!(sh, "codesign --force --sign - {bundle}/Contents/MacOS/minesweeper-cli").run()?;
    cmd!(sh, "codesign --force --sign - {bundle}").run()?;
    cmd!(sh, "ln -s /Applications {stage}/Applications").run()?;
    Ok(cmd!(sh, "hdiutil create -volname Minesweeper -fs HFS+ -format UDZO -srcfolder {stage} {package}")
        .run()?)
}

fn put_bundle(release: &Release, bundle: &Path) -> Result<()> {
    let contents = bundle.join("Contents");
    let resources = contents.join("Resources");
    release.put_template("macos/Info.plist", &contents.join("Info.plist"), &[])?;
    release.put_programs(&contents.join("MacOS"))?;
    release.put_licences(&resources)?;
    release.put_file(icons::ICNS, &resources.join("minesweeper.icns"))?;
    for language in LANGUAGES {
        release.put_template_in(
            language.tag,
            "macos/InfoPlist.strings",
            &resources.join(strings(language.tag)),
            &[],
        )?;
    }
    Ok(())
}

/// macOS names Chinese by its script, not its region.
fn strings(tag: &str) -> String {
    let folder = match tag {
        "zh-CN" => "zh-Hans",
        "zh-TW" => "zh-Hant",
        other => other,
    };
    format!("{folder}.lproj/InfoPlist.strings")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dist::target::{System, Target};
    use crate::workspace::{VERSION, Workspace, files_in};

    #[test]
    fn the_bundle_holds_what_its_property_list_names() -> Result<()> {
        let workspace = Workspace::open(false)?;
        let sh = &workspace.sh;
        let folder = sh.create_temp_dir()?;
        let target = Target { system: System::MacOs, triple: "aarch64-apple-darwin".into() };
        target.programs().iter().try_for_each(|name| sh.write_file(folder.path().join(name), name))?;
        put_bundle(&Release::stand_in(&workspace, target, folder.path()), &folder.path().join(BUNDLE))?;

        let contents = folder.path().join(BUNDLE).join("Contents");
        let expected = [
            "Info.plist",
            "MacOS/minesweeper",
            "MacOS/minesweeper-cli",
            "Resources/LICENSE-APACHE",
            "Resources/LICENSE-MIT",
            "Resources/THIRD-PARTY-NOTICES.txt",
            "Resources/minesweeper.icns",
        ];
        let resources = contents.join("Resources");
        let mut expected = Vec::from(expected.map(|file| contents.join(file)));
        expected.extend(LANGUAGES.iter().map(|language| resources.join(strings(language.tag))));
        expected.sort();
        assert_eq!(files_in(&contents)?, expected);
        for (folder, name) in [("en", "Minesweeper"), ("zh-Hans", "扫雷"), ("zh-Hant", "踩地雷")] {
            let strings = sh.read_file(resources.join(format!("{folder}.lproj/InfoPlist.strings")))?;
            assert_eq!(strings, format!("CFBundleName = \"{name}\";\nCFBundleDisplayName = \"{name}\";\n"));
        }

        let text = sh.read_file(contents.join("Info.plist"))?;
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let list = roxmltree::Document::parse_with_options(&text, options)?;
        let value = |key| {
            let key = list.descendants().find(|node| node.has_tag_name("key") && node.text() == Some(key));
            key.and_then(|key| key.next_sibling_element()?.text()).unwrap()
        };
        assert_eq!(value("CFBundlePackageType"), "APPL");
        assert_eq!(value("CFBundleShortVersionString"), VERSION);
        // Cargo sets this from `.cargo/config.toml`, as it does for the programs.
        assert_eq!(value("LSMinimumSystemVersion"), std::env::var("MACOSX_DEPLOYMENT_TARGET")?);
        // The bundle claims no kinds of file: macOS would pass one by an event that winit does not deliver.
        assert!(!text.contains("CFBundleDocumentTypes"), "\"Open with\" would only start the game");
        assert_eq!(sh.read_file(contents.join("MacOS").join(value("CFBundleExecutable")))?, "minesweeper");
        assert!(
            sh.read_binary_file(contents.join("Resources").join(value("CFBundleIconFile")))?
                .starts_with(b"icns")
        );
        Ok(())
    }
}
