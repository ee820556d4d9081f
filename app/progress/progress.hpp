#pragma once

#include "app/progress/family.hpp"

#include <QObject>

#include <functional>

namespace inarow {

/// The family's progress as this window knows it, and whose turn at the window it is. On its own it
/// stores nothing: StoredProgress does, and has it loaded a moment after the start, with changed().
class Progress : public QObject {
    Q_OBJECT

public:
    using Calendar = std::function<QDate()>;

    explicit Progress(Calendar calendar = [] { return QDate::currentDate(); });

    QDate today() const { return calendar_(); }
    void setCalendar(Calendar calendar);
    /// What these two return lasts until the next changed().
    const Family& family() const { return family_; }
    const Profile& current() const;

    /// Why a new profile, or the one called `own`, cannot have this name. Empty if it can.
    QString whyNotNamed(const QString& name, const QString& own = {}) const;
    /// The new profile becomes the current one.
    void addProfile(const QString& name);
    void renameProfile(const QString& name, const QString& newName);
    void removeProfile(const QString& name);
    void switchTo(const QString& name);

    void rate(const GameResult& result);

    // These are the current profile's.

    /// Only the first try at a puzzle moves the puzzle rating. See levelRating().
    void notePuzzle(const QString& id, const Rating& difficulty, bool solved);
    /// A hint came before any wrong try, so the puzzle is never rated.
    void notePuzzleHelped(const QString& id);
    /// The puzzle of this day was solved.
    void noteDailyPuzzle(QDate day);
    void noteLesson(const QString& id);
    /// For the profile of this name or else the current one. One whose position is known takes the
    /// old one's place, and its day.
    void addMistakes(const QList<Mistake>& mistakes, const QString& name = {});
    void dropMistakes(const QList<Mistake>& mistakes, const QString& name);
    /// Sets the day on which it comes back.
    void noteMistakeTried(const Mistake& mistake, bool solved);

signals:
    void changed();
    /// By this window. It follows changed().
    void renamed(const QString& name, const QString& newName);

protected:
    /// It owns all that it touches, so that it can be made again, to the stored family, on another
    /// thread.
    using Change = std::function<void(Family&)>;

    /// Hears of each change once it is made.
    virtual void keep(const Change& /*change*/) {}
    void setFamily(Family family);

private:
    void make(const Change& change);
    void changeProfile(const QString& name, std::function<void(Profile&)> change);

    Calendar calendar_;
    Family family_;
    /// Another window may have another. Empty until one is chosen or loaded.
    QString current_;
};

} // namespace inarow
