#include "ui/widgets/icons.hpp"

#include "ui/widgets/theme.hpp"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace inarow {
namespace {

class InkedIcon : public QIconEngine {
public:
    explicit InkedIcon(const char* name) : path_(QStringLiteral(":/icons/%1.svg").arg(name)) {}

    QIconEngine* clone() const override { return new InkedIcon(*this); }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {96, 96}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const ThemeColours& colours = themeColours();
        const QString ink = (mode == QIcon::Disabled ? colours.faint : colours.text).name();
        const QString key = path_ + ink + QString::number(size.width());
        QPixmap drawn;
        if (QFile file(path_); !QPixmapCache::find(key, &drawn) && file.open(QFile::ReadOnly)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", ink.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString path_;
};

} // namespace

QIcon icon(const char* name) {
    return QIcon(new InkedIcon(name));
}

} // namespace inarow
