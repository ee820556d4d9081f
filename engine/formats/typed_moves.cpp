#include "typed_moves.hpp"

#include "move_tokens.hpp"
#include "wording.hpp"

#include <inarow/cursor.hpp>

namespace inarow::formats {
namespace {

/// Each function answers with what is wrong, or with an empty string.
class Typist {
public:
    explicit Typist(const GameSpec& spec) : record_{.spec = spec}, cursor_(spec) {}

    const Record& record() const { return record_; }
    int nextNumber() const { return record_.tree.moveNumber(cursor_.node()) + 1; }

    QString type(const MoveToken& token) {
        if (token.kind == MoveToken::Kind::Move)
            return play(parseMove(token.text, cursor_.position().seatToMove()).value());
        if (token.kind != MoveToken::Kind::Word)
            return {};
        if (record_.spec.restriction != Restriction::Gravity)
            return notAMove(token.text);

        // Where every column has one letter, they need no spaces between them.
        const bool singleLetters = columnName(record_.spec.width - 1).size() == 1;
        const std::size_t letters = singleLetters ? 1 : token.text.size();
        for (std::size_t i = 0; i < token.text.size(); i += letters) {
            const std::optional<int> column = parseColumn(token.text.substr(i, letters));
            if (QString fault = column ? drop(*column) : notAMove(token.text); !fault.isEmpty())
                return fault;
        }
        return {};
    }

    static QString notAMove(std::string_view text) {
        return Wording::tr("“%1” is not a move; write a column and a row, such as b2")
            .arg(excerpt(text));
    }

private:
    QString drop(int column) {
        const QString name = QString::fromStdString(columnName(column));
        if (column >= record_.spec.width)
            return Wording::tr("column %1 is off the board").arg(name);
        const std::optional<Cell> cell = cursor_.position().board().lowestEmpty(column);
        return cell ? play(Move::stone(*cell)) : Wording::tr("column %1 is full").arg(name);
    }

    QString play(Move move) {
        if (move.isNumbered() && !cursor_.position().choices().empty())
            play(Move::takeWhite());
        const Refusal refusal = cursor_.append(record_.tree, move, Judging::Play);
        return refusal == Refusal::None ? QString() : inWords(describe(refusal, move));
    }

    Record record_;
    Cursor cursor_;
};

} // namespace

std::variant<Record, QString> playTypedMoves(const GameSpec& spec, const QString& text) {
    const std::string bytes = text.toStdString();
    MoveTokens tokens(bytes);
    Typist typist(spec);
    for (std::optional<MoveToken> token = tokens.next(); token;) {
        const std::optional<MoveToken> following = tokens.next();
        // Digits that number no move are some other notation, such as "7,7", and must not vanish.
        const bool stray = token->kind == MoveToken::Kind::Number &&
                           (!following || following->kind == MoveToken::Kind::Number);
        const QString fault = stray ? Typist::notAMove(token->text) : typist.type(*token);
        if (!fault.isEmpty())
            return Wording::tr("move %1: %2").arg(typist.nextNumber()).arg(fault);
        token = following;
    }
    return typist.record();
}

} // namespace inarow::formats
