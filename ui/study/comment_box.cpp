#include "ui/study/comment_box.hpp"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

namespace inarow {
namespace {

/// Marks a block that carries on the paragraph before it.
constexpr int continuation = QTextFormat::UserProperty;
constexpr qsizetype longestBlock = 2000;

void insertParagraph(QTextCursor& cursor, QStringView text) {
    QTextBlockFormat continued;
    continued.setProperty(continuation, true);
    while (text.size() > longestBlock) {
        qsizetype length = text.first(longestBlock).lastIndexOf(u' ') + 1;
        if (length < longestBlock / 2)
            length = text[longestBlock].isLowSurrogate() ? longestBlock - 1 : longestBlock;
        cursor.insertText(text.first(length).toString());
        cursor.insertBlock(continued);
        text = text.sliced(length);
    }
    cursor.insertText(text.toString());
}

void insert(QTextCursor cursor, const QString& text) {
    static const QRegularExpression lineBreak(QStringLiteral("\r\n|[\r\n\u2029]"));
    const QStringList paragraphs = text.split(lineBreak);
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    for (const QString& paragraph : paragraphs) {
        if (&paragraph != &paragraphs.first())
            cursor.insertBlock({});
        insertParagraph(cursor, paragraph);
    }
    cursor.endEditBlock();
}

} // namespace

CommentBox::CommentBox() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

int CommentBox::heightOf(int lines) const {
    const QMargins frame = contentsMargins();
    return lines * (fontMetrics().lineSpacing() + 1) + frame.top() + frame.bottom() +
           qRound(2 * document()->documentMargin()) + 2;
}

// A plain text document measures its height in lines.
QSize CommentBox::sizeHint() const {
    const int lines = std::max(qRound(document()->size().height()), isReadOnly() ? 1 : 2);
    return {0, std::min(heightOf(lines), window()->height() / 4)};
}

QString CommentBox::comment() const {
    return textBetween(0, document()->characterCount() - 1);
}

void CommentBox::setComment(const QString& comment) {
    setUndoRedoEnabled(false);
    clear();
    insert(QTextCursor(document()), comment);
    setUndoRedoEnabled(true);
    moveCursor(QTextCursor::Start);
}

QString CommentBox::textBetween(int from, int to) const {
    QString text;
    for (QTextBlock block = document()->findBlock(from); block.isValid() && block.position() <= to;
         block = block.next()) {
        if (block.position() > from && !block.blockFormat().boolProperty(continuation))
            text += '\n';
        text += block.text().left(to - block.position()).mid(std::max(0, from - block.position()));
    }
    return text;
}

void CommentBox::type(const QString& text) {
    insert(textCursor(), text);
    ensureCursorVisible();
}

// Qt would give the new block the format of the old, and so the break would not count.
void CommentBox::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::InsertParagraphSeparator) ||
        event->matches(QKeySequence::InsertLineSeparator))
        type("\n");
    else
        QPlainTextEdit::keyPressEvent(event);
}

QMimeData* CommentBox::createMimeDataFromSelection() const {
    auto* const mime = new QMimeData;
    mime->setText(textBetween(textCursor().selectionStart(), textCursor().selectionEnd()));
    return mime;
}

void CommentBox::insertFromMimeData(const QMimeData* mime) {
    if (mime->hasText())
        type(mime->text());
}

} // namespace inarow
