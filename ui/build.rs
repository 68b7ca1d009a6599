fn main() -> Result<(), slint_build::CompileError> {
    let config = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("../assets/translations")
        .with_default_translation_context(slint_build::DefaultTranslationContext::None);
    println!("cargo::rerun-if-changed=../assets/translations");
    slint_build::compile_with_config("app.slint", config)
}
