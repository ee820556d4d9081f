#include "app/formats/charset.hpp"
#include "app/formats/sgf.hpp"

namespace inarow::formats {
namespace {

struct Extent {
    std::string_view tree;
    bool closed = false;
    qint64 moves = 0;
};

/// The tree that starts the text, which is the end of a file of this size.
Extent measureTree(std::string_view text, std::size_t fileSize, Progress& pace) {
    using Token = SgfScanner::Token;
    SgfScanner scanner(text);
    Extent extent;
    int depth = 0;
    for (Token token = scanner.next(); token != Token::End; token = scanner.next()) {
        pace.reach(fileSize - scanner.rest().size(), fileSize);
        depth += int{token == Token::Open} - int{token == Token::Close};
        extent.closed = depth == 0;
        if (extent.closed)
            break;
        const std::string& name = scanner.property().name;
        if (token == Token::Property && (name == "B" || name == "W" || name == "M"))
            checkMoveCount(++extent.moves);
    }
    extent.tree = text.substr(0, text.size() - scanner.rest().size());
    return extent;
}

bool skipToTree(std::string_view& text) {
    text.remove_prefix(std::min(findTree(text), text.size()));
    return !text.empty();
}

std::string_view namedCharset(std::string_view tree) {
    const std::size_t at = tree.find("CA[");
    return at == std::string_view::npos ? "" : SgfProperty{.values = tree.substr(at + 2)}.first();
}

/// One game's names are little to go by, so the games that name no character set are judged as one.
QByteArray unnamedCharset(std::string_view text, QStringList& warnings, Progress pace) {
    std::string sample;
    while (sample.size() < charsetSampleSize && skipToTree(text)) {
        const std::string_view tree = measureTree(text, text.size(), pace).tree;
        if (!isUtf8(tree) && legacyCharset(namedCharset(tree)).isEmpty()) {
            if (tree.size() > charsetSampleSize)
                return detectedCharset(tree, warnings);
            sample += tree;
        }
        text.remove_prefix(tree.size());
    }
    return detectedCharset(sample, warnings);
}

/// Each game of a collection can have a character set of its own.
QByteArray treesInUtf8(std::string_view text, QStringList& warnings, Progress& pace) {
    const std::size_t size = text.size();
    QByteArray all;
    std::optional<QByteArray> unnamed;
    for (qint64 trees = 1; skipToTree(text); ++trees) {
        checkMoveCount(trees);
        const std::string_view tree = measureTree(text, size, pace).tree;
        if (isUtf8(tree)) {
            all.append(QByteArrayView(tree));
        } else {
            QByteArray charset = legacyCharset(namedCharset(tree));
            if (charset.isEmpty() && !unnamed)
                unnamed = unnamedCharset(text, warnings, pace.silent());
            if (charset.isEmpty())
                charset = *unnamed;
            const QByteArray game = decoded(tree, charset);
            const std::string_view view(game.constData(), game.size());
            // The second byte of a character can look like a bracket, and put the end elsewhere.
            const Extent extent = measureTree(view, std::max(size, view.size()), pace);
            if (!extent.closed || extent.tree.size() != view.size())
                return all + decoded(text, charset);
            all.append(game);
        }
        text.remove_prefix(tree.size());
    }
    return all;
}

} // namespace

std::string_view treeAt(std::string_view text, int index) {
    const ReadOptions options;
    Progress pace(options);
    std::string_view tree;
    for (int passed = 0; passed <= index; ++passed) {
        text.remove_prefix(tree.size());
        skipToTree(text);
        tree = measureTree(text, text.size(), pace).tree;
    }
    return tree;
}

void indexSgf(FileIndex& contents, Progress pace) {
    if (!isUtf8(contents.text())) {
        contents.undecoded = contents.bytes;
        contents.bytes = treesInUtf8(contents.text(), contents.warnings, pace);
    }
    qint64 moves = 0;
    for (std::string_view rest = contents.text(); skipToTree(rest);) {
        if (contents.games.empty())
            contents.format = isInarow(rootOf(rest)) ? Format::InARow : Format::Sgf;
        const Extent extent = measureTree(rest, contents.text().size(), pace);
        moves += std::max<qint64>(extent.moves, 1);
        checkMoveCount(moves);
        contents.games.push_back(extent.tree);
        rest.remove_prefix(extent.tree.size());
    }
}

} // namespace inarow::formats
