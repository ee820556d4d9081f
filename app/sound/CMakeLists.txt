inarow_layer(sound
    SOURCES game_sounds.cpp speaker_process.cpp waveform.cpp
    USES inarow::model)
