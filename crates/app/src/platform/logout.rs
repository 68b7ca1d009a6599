//! Logging out of Windows, or shutting it down.
//!
//! Windows sends `WM_ENDSESSION` to every top-level window and then ends the process. winit does not pass
//! that on, so a hidden window of our own listens for it.
#![allow(unsafe_code, reason = "the calls take constant strings, and a class that outlives them")]

use std::cell::OnceCell;
use std::ptr::{null, null_mut};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, RegisterClassW, WM_ENDSESSION, WNDCLASSW,
};

thread_local! {
    static ON_LOGOUT: OnceCell<Box<dyn Fn()>> = const { OnceCell::new() };
}

/// `save` is called by this thread's event loop, and Windows waits for it to return.
pub fn on_logout(save: impl Fn() + 'static) {
    ON_LOGOUT.with(|hook| hook.set(Box::new(save)).ok());
    let name = windows_sys::w!("MinesweeperLogout");
    let window = unsafe {
        let program = GetModuleHandleW(null());
        RegisterClassW(&WNDCLASSW {
            lpfnWndProc: Some(hear),
            hInstance: program,
            lpszClassName: name,
            ..WNDCLASSW::default()
        });
        CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), program, null())
    };
    if window.is_null() {
        log::warn!("cannot listen for a logout: {}", std::io::Error::last_os_error());
    }
}

unsafe extern "system" fn hear(window: HWND, message: u32, is_ending: WPARAM, detail: LPARAM) -> LRESULT {
    // The message also comes when another program has called the logout off.
    if message == WM_ENDSESSION && is_ending != 0 {
        ON_LOGOUT.with(|hook| hook.get().map(|save| save()));
    }
    unsafe { DefWindowProcW(window, message, is_ending, detail) }
}
