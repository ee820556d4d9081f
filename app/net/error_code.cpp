#include "app/net/error_code.hpp"

#include <QCoreApplication>

#include <array>

namespace inarow::net {
namespace {

struct ErrorWords {
    const char* name;
    const char* sentence;
};

// In the order of the enumeration.
constexpr auto errorWords = std::to_array<ErrorWords>({
    {"not-your-seat", QT_TRANSLATE_NOOP("ErrorCode", "That seat is not yours")},
    {"not-started", QT_TRANSLATE_NOOP("ErrorCode", "The game starts when every seat is taken")},
    {"wrong-number", QT_TRANSLATE_NOOP("ErrorCode", "The game has moved on")},
    {"not-your-turn", QT_TRANSLATE_NOOP("ErrorCode", "It is not your turn")},
    {"illegal-move", QT_TRANSLATE_NOOP("ErrorCode", "That move is not allowed")},
    {"bad-offer", QT_TRANSLATE_NOOP("ErrorCode", "That cannot be asked now")},
    {"history-full",
     QT_TRANSLATE_NOOP("ErrorCode", "This room's history is full; host a new game")},
    {"chat-too-long", QT_TRANSLATE_NOOP("ErrorCode", "That is too long for the chat")},
    {"storage", QT_TRANSLATE_NOOP("ErrorCode", "The host could not write to its disk")},
    {"unknown", QT_TRANSLATE_NOOP("ErrorCode", "The host refused")},
    {"too-fast", QT_TRANSLATE_NOOP("ErrorCode", "Too many messages were sent too quickly")},
    {"too-slow", QT_TRANSLATE_NOOP("ErrorCode", "Joining took too long")},
    {"slow-reader", QT_TRANSLATE_NOOP("ErrorCode", "The connection could not keep up")},
    {"server-full", QT_TRANSLATE_NOOP("ErrorCode", "The server has no connection to spare")},
    {"room-full", QT_TRANSLATE_NOOP("ErrorCode", "The room has no space for another spectator")},
    {"stopping", QT_TRANSLATE_NOOP("ErrorCode", "The host has stopped")},
    {"lost", QT_TRANSLATE_NOOP("ErrorCode", "The host cannot be reached")},
    {"bad-message", QT_TRANSLATE_NOOP("ErrorCode", "A message could not be read")},
    {"too-large", QT_TRANSLATE_NOOP("ErrorCode", "A message was too large")},
    {"wrong-version", QT_TRANSLATE_NOOP("ErrorCode", "The two sides speak different versions")},
    {"no-room", QT_TRANSLATE_NOOP("ErrorCode", "The link is wrong, or its room has closed")},
    {"bad-game", QT_TRANSLATE_NOOP("ErrorCode", "That game cannot be played")},
    {"name-too-long", QT_TRANSLATE_NOOP("ErrorCode", "That name is too long")},
    {"too-many-rooms", QT_TRANSLATE_NOOP("ErrorCode", "The server has no room to spare")},
    {"too-many-cells",
     QT_TRANSLATE_NOOP("ErrorCode", "The server has no space for so large a board")},
    {"replaced", QT_TRANSLATE_NOOP("ErrorCode", "Your place was taken up in another window")},
    {"out-of-step", QT_TRANSLATE_NOOP("ErrorCode", "The host has lost part of the game")},
    {"bad-origin", QT_TRANSLATE_NOOP("ErrorCode", "This web page may not use the server")},
    {"bad-certificate",
     QT_TRANSLATE_NOOP("ErrorCode", "The server's certificate cannot be trusted")},
    {"bad-referee", QT_TRANSLATE_NOOP("ErrorCode", "The host broke the rules")},
});
static_assert(errorWords.size() == static_cast<std::size_t>(ErrorCode::BadReferee) + 1);

} // namespace

QString errorName(ErrorCode code) {
    return errorWords.at(static_cast<std::size_t>(code)).name;
}

ErrorCode errorCodeNamed(const QString& name) {
    for (std::size_t index = 0; index < errorWords.size(); ++index) {
        if (name == QLatin1String(errorWords.at(index).name))
            return static_cast<ErrorCode>(index);
    }
    return ErrorCode::Unknown;
}

QString Error::sentence() const {
    const QString words = QCoreApplication::translate(
        "ErrorCode", errorWords.at(static_cast<std::size_t>(code)).sentence);
    return detail.isEmpty()
               ? QCoreApplication::translate("ErrorCode", "%1.").arg(words)
               : QCoreApplication::translate("ErrorCode", "%1: %2.").arg(words, detail);
}

QString Error::english() const {
    const QString words = errorWords.at(static_cast<std::size_t>(code)).sentence;
    return (detail.isEmpty() ? words : words + ": " + detail) + '.';
}

} // namespace inarow::net
