//! Fits WebKitGTK to the computer’s graphics. It sets variables, so it must precede any thread.

use std::path::Path;

const PAINT_WITHOUT_GPU: &str = "WEBKIT_SKIA_ENABLE_CPU_RENDERING";

pub fn prepare() {
    // With NVIDIA's driver, WebKitGTK draws a blank window.
    webkit2gtk_nvidia_quirk::apply_workaround_with_options(Default::default());
    // With no GPU it would paint on an imitation of one, which is slower and takes more memory.
    if !Path::new("/dev/dri").exists() && std::env::var_os(PAINT_WITHOUT_GPU).is_none() {
        // SAFETY: no other thread exists yet to read the environment.
        #[expect(unsafe_code)]
        unsafe {
            std::env::set_var(PAINT_WITHOUT_GPU, "1");
        }
    }
}
