//! Runs wasm-bindgen on the page's core, and compresses the result. wasm-bindgen's own command
//! takes several times as long to build, and Node 20 has no Zstandard.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;

/// Its window spans the whole core, which saves the page's decoder from sliding one along.
const LEVEL: i32 = 22;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder] = &Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))[..]
    else {
        return Err("usage: lastone-bind MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("core").web(true)?.omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;

    let core = fs::read(folder.join("core_bg.wasm"))?;
    Ok(fs::write(folder.join("core.wasm.zst"), zstd::bulk::compress(&core, LEVEL)?)?)
}
