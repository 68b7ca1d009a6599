/* Rust gets its random numbers from this library, which Windows has and Wine 8.0 lacks.
   It goes into the Wine prefix that verifies the installer, and into no package. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, (ULONG)size);
}
