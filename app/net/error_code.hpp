#pragma once

#include <QString>

namespace inarow::net {

enum class ErrorCode : std::uint8_t {
    // A request is refused, and the connection stays.
    NotYourSeat,
    NotStarted,
    WrongNumber,
    NotYourTurn,
    IllegalMove,
    BadOffer,
    HistoryFull,
    ChatTooLong,
    Storage,
    Unknown, ///< A code from a later version.
    // The connection ends, and it is worth trying again.
    TooFast,
    TooSlow,
    SlowReader,
    ServerFull,
    RoomFull,
    Stopping,
    Lost,
    // The connection ends, and another would end the same way.
    BadMessage,
    TooLarge,
    WrongVersion,
    NoRoom,
    BadGame,
    NameTooLong,
    TooManyRooms,
    TooManyCells,
    Replaced,
    OutOfStep,
    BadOrigin,
    BadCertificate,
    BadReferee,
};

constexpr bool endsConnection(ErrorCode code) {
    return code >= ErrorCode::TooFast;
}

constexpr bool isLasting(ErrorCode code) {
    return code >= ErrorCode::BadMessage;
}

/// The code's name in messages and logs.
QString errorName(ErrorCode code);
ErrorCode errorCodeNamed(const QString& name);

struct Error {
    ErrorCode code = ErrorCode::Unknown;
    /// Plain text that narrows the cause, such as "h8 is already taken". It may be empty.
    QString detail{};

    /// For people, in their language.
    QString sentence() const;
    /// For the other side, whose language is not known.
    QString english() const;

    friend bool operator==(const Error&, const Error&) = default;
};

} // namespace inarow::net
