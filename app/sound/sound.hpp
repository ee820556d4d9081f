#pragma once

namespace inarow {

/// Each is the letter by which inarow-speaker is asked for it.
enum class Sound : char { Move = 'm', Win = 'w', LowTime = 't' };

class Speaker {
public:
    virtual ~Speaker() = default;

    /// Returns at once, and says nothing if the sound cannot be played.
    virtual void play(Sound sound) = 0;
    /// False once it is known that there is nothing to play on.
    virtual bool alive() const = 0;
};

} // namespace inarow
