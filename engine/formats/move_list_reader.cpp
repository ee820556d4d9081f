#include "ascii.hpp"
#include "move_list.hpp"
#include "sgf_syntax.hpp"
#include "wording.hpp"

#include <utility>

namespace inarow::formats {
namespace {

/// A score names the first and second player, whichever colours they ended with.
std::optional<StatedResult> resultOfScore(std::string_view score) {
    if (score == "1-0" || score == "0-1")
        return StatedResult{Move::Kind::Resign, score == "1-0" ? 1 : 2};
    return score == "1/2-1/2" ? std::optional(StatedResult{}) : std::nullopt;
}

StatedResult winOf(Move colourWord) {
    return {Move::Kind::Resign, colourWord == Move::takeBlack() ? 1 : 2};
}

class ListReader {
public:
    Draft read(std::string_view game, const Contents& contents, const PartialSpec& stated,
               Pace& pace) && {
        for (std::string_view rest = game; !rest.empty();) {
            const std::string_view line = takeLine(rest);
            if (const std::optional<Tag> tag = tagIn(line)) {
                readTag(*tag);
            } else if (!isRemark(line)) {
                MoveTokens tokens(line);
                while (const std::optional<MoveToken> token = nextInFile(tokens)) {
                    pace.reach(line.data() - game.data(), game.size());
                    readToken(*token);
                }
            }
        }
        if (std::ranges::any_of(strangeWord_, isDigit) && !obstacle_)
            draft_.warnings.append(notAMove());
        if (!draft_.spec.size && !stated.size && !stated.rules)
            inferBoard(contents);
        readColourWords(stated);
        buildTree();
        return std::move(draft_);
    }

private:
    /// "black", "white" or "add-two", which can be a choice, the winner or a label.
    struct ColourWord {
        std::size_t movesBefore = 0;
        Move word;
    };

    QString notAMove() const {
        return Wording::tr("“%1” is not a move").arg(excerpt(strangeWord_));
    }

    void readTag(const Tag& tag) {
        Record& record = draft_.record;
        const auto keep = [&](const char* name) {
            Notes notes = record.tree.notes(NodeId::Root);
            if (std::ranges::count(notes.properties, name, &Property::name) == 0)
                notes.properties.push_back({name, {escaped(tag.value)}});
            record.tree.setNotes(NodeId::Root, std::move(notes));
        };
        if (tag.value == "?" || tag.value == "-")
            return;
        if (isWord(tag.name, "black") || isWord(tag.name, "white"))
            record.participants.at(isWord(tag.name, "black") ? 0 : 1).name = tag.value;
        else if (isWord(tag.name, "date"))
            record.date = tidyDate(tag.value);
        else if (isWord(tag.name, "result"))
            draft_.result = resultOfScore(tag.value);
        else if (isWord(tag.name, "event"))
            keep("EV");
        else if (isWord(tag.name, "site"))
            keep("PC");
        else if (isWord(tag.name, "gametype") && tag.value.find(',') != std::string_view::npos)
            readSize(tag.value.substr(tag.value.find(',') + 1));
    }

    void readSize(std::string_view text) {
        if (const std::optional<int> side = toNumber(takeWhile(text, isDigit)))
            draft_.spec.size = {*side, *side};
    }

    void readToken(const MoveToken& token) {
        constexpr std::size_t longestOpening = 5;
        switch (token.kind) {
        case MoveToken::Kind::Move:
            readMove(token.move);
            break;
        case MoveToken::Kind::Score:
            draft_.result = resultOfScore(token.text);
            break;
        case MoveToken::Kind::Dashes:
            if (moves_.size() > longestOpening && !std::exchange(lateDashes_, true))
                draft_.warnings.append(
                    Wording::tr("the “--” after move %1 was dropped; if it was a pass, the colours "
                                "after it are the wrong way round")
                        .arg(moves_.size()));
            break;
        case MoveToken::Kind::Word:
            readWord(token.text);
            break;
        case MoveToken::Kind::Number:
            break;
        }
    }

    void readWord(std::string_view word) {
        const bool afterColour =
            !colourWords_.empty() && colourWords_.back().movesBefore == moves_.size();
        if (afterColour && (isWord(word, "wins") || isWord(word, "won"))) {
            draft_.result = winOf(colourWords_.back().word);
            colourWords_.pop_back();
        } else if (strangeWord_.empty() &&
                   (!moves_.empty() || std::ranges::any_of(word, isDigit))) {
            strangeWord_ = word;
        }
    }

    void readMove(Move move) {
        if (move.isChoice()) {
            colourWords_.push_back({moves_.size(), move});
        } else if (!move.isNumbered()) {
            draft_.result = StatedResult{move.kind()};
        } else {
            // A mistyped move cannot be passed over: every later stone would change colour.
            if (!strangeWord_.empty() && moves_.empty()) {
                draft_.warnings.append(notAMove());
                strangeWord_ = {};
            }
            if (!strangeWord_.empty() && !obstacle_)
                obstacle_ = moves_.size();
            moves_.push_back(move);
        }
    }

    void inferBoard(const Contents& contents) {
        constexpr int gomocupSide = 20;
        const Cell reach = contents.reach;
        const int needed = std::max(reach.column, reach.row) + 1;
        if (needed <= usualSize.width)
            return;
        if (reach.column == usualSize.width && reach.row < usualSize.height &&
            !contents.usesColumnI) {
            for (Move& move : moves_) {
                if (move.cell().column > 'i' - 'a')
                    move = Move::stone(step(move.cell(), {-1, 0}));
            }
            draft_.warnings.append(Wording::tr(
                "the list has a column p and no column i, so it was read as 15×15 with i skipped"));
            return;
        }
        const int side = std::max(needed, gomocupSide);
        draft_.spec.size = {side, side};
        draft_.warnings.append(
            Wording::tr("the list states no size and does not fit 15×15, so it was read as %1×%1")
                .arg(side));
    }

    void readColourWords(const PartialSpec& stated) {
        std::vector<ColourWord> words = std::exchange(colourWords_, {});
        std::optional<Move> winner;
        if (!words.empty() && words.front().movesBefore == 0) {
            winner = words.front().word;
            words.erase(words.begin());
        }
        const bool addsTwo = !words.empty() && words.front().word == Move::addTwo() &&
                             words.front().movesBefore == 3;
        if (addsTwo)
            words.erase(words.begin());
        const std::size_t chosenAfter = words.empty() ? 0 : words.front().movesBefore;
        // Any other pattern of these words only labels the moves.
        if (words.size() > 1 || (words.size() == 1 && chosenAfter != 3 && chosenAfter != 5))
            return;

        if (winner && moves_.size() > 1 && !draft_.result)
            draft_.result = winOf(*winner);
        if (addsTwo || chosenAfter == 5)
            colourWords_.push_back({3, Move::addTwo()});
        colourWords_.insert(colourWords_.end(), words.begin(), words.end());
        if (!colourWords_.empty() && stated.opening != Opening::Swap)
            draft_.spec.opening = Opening::Swap2;
    }

    void buildTree() {
        NodeId node = NodeId::Root;
        for (std::size_t i = 0; i <= moves_.size(); ++i) {
            for (const ColourWord& choice : colourWords_) {
                if (choice.movesBefore == i)
                    node = draft_.add(node, choice.word);
            }
            if (i < moves_.size())
                node = draft_.add(node, moves_[i]);
            if (obstacle_ == i)
                draft_.obstacles[node] = notAMove();
        }
    }

    Draft draft_;
    std::vector<Move> moves_;
    std::vector<ColourWord> colourWords_;
    std::string_view strangeWord_;
    /// The index of the move after that word.
    std::optional<std::size_t> obstacle_;
    bool lateDashes_ = false;
};

} // namespace

Draft readMoveList(std::string_view game, const Contents& contents, const PartialSpec& stated,
                   Pace pace) {
    return ListReader().read(game, contents, stated, pace);
}

} // namespace inarow::formats
