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

constexpr bool endsConnection(ErrorCode fault) {
    return fault >= ErrorCode::TooFast;
}

constexpr bool isLasting(ErrorCode fault) {
    return fault >= ErrorCode::BadMessage;
}

/// The fault's name in messages and logs.
QString codeOf(ErrorCode fault);
ErrorCode faultOf(const QString& code);

struct Error {
    ErrorCode fault = ErrorCode::Unknown;
    /// Plain text that narrows the cause, such as "h8 is already taken". It may be empty.
    QString detail{};

    /// For people, in their language.
    QString sentence() const;
    /// For the other side, whose language is not known.
    QString english() const;

    friend bool operator==(const Error&, const Error&) = default;
};

} // namespace inarow::net
