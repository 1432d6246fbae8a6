/* Does to Lanting what Windows and other programs would.
 *
 *   meddle post MESSAGE WPARAM LPARAM...   posts messages to its window; the numbers are in hex
 *   meddle place                           prints the window's left, top, right and bottom
 *   meddle hold FILE                       holds FILE as an antivirus does, until input ends
 */

#include <stdio.h>
#include <windows.h>

int wmain(int count, wchar_t **args) {
    HWND window = FindWindowW(L"MINIQUADAPP", NULL);
    RECT place;
    if (!wcscmp(args[1], L"post")) {
        for (wchar_t **at = args + 2; at + 2 < args + count; at += 3)
            PostMessageW(window, wcstoul(at[0], 0, 16), wcstoul(at[1], 0, 16), wcstoul(at[2], 0, 16));
    } else if (!wcscmp(args[1], L"place") && GetWindowRect(window, &place)) {
        printf("%ld %ld %ld %ld\n", place.left, place.top, place.right, place.bottom);
    } else if (!wcscmp(args[1], L"hold")) {
        HANDLE file = CreateFileW(args[2], GENERIC_READ, FILE_SHARE_READ, 0, OPEN_EXISTING, 0, 0);
        puts(file == INVALID_HANDLE_VALUE ? "missing" : "held");
        fflush(stdout);
        getchar();
        CloseHandle(file);
    }
    return 0;
}
