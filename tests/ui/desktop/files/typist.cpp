#include <QFile>
#include <QGenericPlugin>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QSocketNotifier>
#include <QWindow>

/// Says "ready" once a window has the focus. It then types each line of standard input there,
/// presses Enter, and says "typed".
class Typist : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "typist.json")

public:
    QObject* create(const QString& /*name*/, const QString& /*spec*/) override {
        auto* const hands = new QObject;
        connect(
            qGuiApp, &QGuiApplication::focusWindowChanged, hands, [hands] { listen(hands); },
            Qt::SingleShotConnection);
        return hands;
    }

private:
    static void listen(QObject* hands) {
        auto* const input = new QFile(hands);
        if (!input->open(0, QIODevice::ReadOnly | QIODevice::Unbuffered))
            qFatal("The typist cannot read its standard input");
        connect(new QSocketNotifier(0, QSocketNotifier::Read, hands), &QSocketNotifier::activated,
                hands, [input] {
                    for (const QChar letter : QString(input->readLine().trimmed()))
                        press(letter.toUpper().unicode(), letter);
                    press(Qt::Key_Return, {});
                    say("typed");
                });
        say("ready");
    }

    static void press(int key, const QString& text) {
        QKeyEvent event(QEvent::KeyPress, key, {}, text);
        QCoreApplication::sendEvent(QGuiApplication::focusWindow(), &event);
    }

    static void say(const char* word) {
        std::puts(word);
        std::fflush(stdout);
    }
};

#include "typist.moc"
