// inarow-speaker plays a sound for each letter on its standard input. It ends with that input, or
// at once if there is no audio device. Windows plays them itself, one at a time.

#include "app/sound/waveform.hpp"

#include <cstdio>
#include <map>

#include <windows.h>
// It needs the header above.
#include <mmsystem.h>

int main() {
    if (waveOutGetNumDevs() == 0)
        return 0;

    std::map<int, QByteArray> files; // Each is read for as long as it plays.
    for (int letter = std::getchar(); letter != EOF; letter = std::getchar()) {
        QByteArray& file = files[letter];
        if (file.isEmpty())
            file = inarow::waveFileOf(static_cast<inarow::Sound>(letter));
        PlaySoundA(file.constData(), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
    }
    PlaySoundA(nullptr, nullptr, 0);
}
