#include "app/net/error_code.hpp"

#include <QCoreApplication>

#include <array>

namespace inarow::net {
namespace {

struct FaultWords {
    const char* code;
    const char* sentence;
};

// In the order of the enumeration.
constexpr auto faultWords = std::to_array<FaultWords>({
    {"not-your-seat", QT_TRANSLATE_NOOP("Fault", "That seat is not yours")},
    {"not-started", QT_TRANSLATE_NOOP("Fault", "The game starts when every seat is taken")},
    {"wrong-number", QT_TRANSLATE_NOOP("Fault", "The game has moved on")},
    {"not-your-turn", QT_TRANSLATE_NOOP("Fault", "It is not your turn")},
    {"illegal-move", QT_TRANSLATE_NOOP("Fault", "That move is not allowed")},
    {"bad-offer", QT_TRANSLATE_NOOP("Fault", "That cannot be asked now")},
    {"history-full", QT_TRANSLATE_NOOP("Fault", "This room's history is full; host a new game")},
    {"chat-too-long", QT_TRANSLATE_NOOP("Fault", "That is too long for the chat")},
    {"storage", QT_TRANSLATE_NOOP("Fault", "The host could not write to its disk")},
    {"unknown", QT_TRANSLATE_NOOP("Fault", "The host refused")},
    {"too-fast", QT_TRANSLATE_NOOP("Fault", "Too many messages were sent too quickly")},
    {"too-slow", QT_TRANSLATE_NOOP("Fault", "Joining took too long")},
    {"slow-reader", QT_TRANSLATE_NOOP("Fault", "The connection could not keep up")},
    {"server-full", QT_TRANSLATE_NOOP("Fault", "The server has no connection to spare")},
    {"room-full", QT_TRANSLATE_NOOP("Fault", "The room has no space for another spectator")},
    {"stopping", QT_TRANSLATE_NOOP("Fault", "The host has stopped")},
    {"lost", QT_TRANSLATE_NOOP("Fault", "The host cannot be reached")},
    {"bad-message", QT_TRANSLATE_NOOP("Fault", "A message could not be read")},
    {"too-large", QT_TRANSLATE_NOOP("Fault", "A message was too large")},
    {"wrong-version", QT_TRANSLATE_NOOP("Fault", "The two sides speak different versions")},
    {"no-room", QT_TRANSLATE_NOOP("Fault", "The link is wrong, or its room has closed")},
    {"bad-game", QT_TRANSLATE_NOOP("Fault", "That game cannot be played")},
    {"name-too-long", QT_TRANSLATE_NOOP("Fault", "That name is too long")},
    {"too-many-rooms", QT_TRANSLATE_NOOP("Fault", "The server has no room to spare")},
    {"too-many-cells", QT_TRANSLATE_NOOP("Fault", "The server has no space for so large a board")},
    {"replaced", QT_TRANSLATE_NOOP("Fault", "Your place was taken up in another window")},
    {"out-of-step", QT_TRANSLATE_NOOP("Fault", "The host has lost part of the game")},
    {"bad-origin", QT_TRANSLATE_NOOP("Fault", "This web page may not use the server")},
    {"bad-certificate", QT_TRANSLATE_NOOP("Fault", "The server's certificate cannot be trusted")},
    {"bad-referee", QT_TRANSLATE_NOOP("Fault", "The host broke the rules")},
});
static_assert(faultWords.size() == static_cast<std::size_t>(ErrorCode::BadReferee) + 1);

} // namespace

QString codeOf(ErrorCode fault) {
    return faultWords.at(static_cast<std::size_t>(fault)).code;
}

ErrorCode faultOf(const QString& code) {
    for (std::size_t index = 0; index < faultWords.size(); ++index) {
        if (code == QLatin1String(faultWords.at(index).code))
            return static_cast<ErrorCode>(index);
    }
    return ErrorCode::Unknown;
}

QString Error::sentence() const {
    const QString words = QCoreApplication::translate(
        "Fault", faultWords.at(static_cast<std::size_t>(fault)).sentence);
    return detail.isEmpty() ? QCoreApplication::translate("Fault", "%1.").arg(words)
                            : QCoreApplication::translate("Fault", "%1: %2.").arg(words, detail);
}

QString Error::english() const {
    const QString words = faultWords.at(static_cast<std::size_t>(fault)).sentence;
    return (detail.isEmpty() ? words : words + ": " + detail) + '.';
}

} // namespace inarow::net
