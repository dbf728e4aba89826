#include "studio/workspace/recovery.hpp"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include "base/failure.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "system/files/file_lock.hpp"
#include "system/files/writing.hpp"

namespace sindarin::studio {
namespace {

constexpr int drafts_format = 1;

void write_drafts(const QString& path, const std::vector<Draft>& drafts) {
  QJsonArray list;
  for (const Draft& draft : drafts)
    list.append(QJsonObject{{"path", draft.path},
                            {"text", draft.text},
                            {"base", draft.base},
                            {"encoding", draft.encoding},
                            {"line_end", draft.line_end}});
  system::replace_file(path.toStdString(),
                       QJsonDocument(QJsonObject{{"format", drafts_format}, {"drafts", list}}).toJson().toStdString());
}

// None if it is damaged or of a newer format. Such a file is left alone.
std::vector<Draft> read_drafts(const QString& path) {
  QFile file(path);
  const QJsonObject whole = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
  std::vector<Draft> drafts;
  if (whole["format"] != drafts_format) return drafts;
  for (const QJsonValueRef entry : whole["drafts"].toArray()) {
    const QJsonObject draft = entry.toObject();
    drafts.push_back({draft["path"].toString(), draft["text"].toString(), draft["base"].toString(),
                      draft["encoding"].toInt(), draft["line_end"].toString()});
  }
  return drafts;
}

void make_drafts_folder(const QString& folder) {
  QDir().mkpath(folder);
  QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

}  // namespace

// The right to one file of drafts. Its lock is an empty file, which even a full disk has room for.
class Recovery::Claim {
 public:
  // Throws a Failure.
  explicit Claim(QString path) : path_(std::move(path)) {
    try {
      lock_ = system::lock_file((path_ + ".lock").toStdString());
    } catch (const Failure& failure) {
      throw Failure(msg::cannot_write(in_quotes(path_.toStdString()), failure.message()));
    }
  }
  ~Claim() {
    if (is_granted()) QFile::remove(path_ + ".lock");
  }
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;

  [[nodiscard]] bool is_granted() const { return lock_ != nullptr; }
  [[nodiscard]] const QString& path() const { return path_; }

 private:
  QString path_;
  std::unique_ptr<system::FileLock> lock_;
};

Recovery::Recovery()
    : folder_(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sindarin/drafts"),
      path_(folder_ + "/" + QUuid::createUuid().toString(QUuid::Id128) + ".json") {
  make_drafts_folder(folder_);
  writer_.setMaxThreadCount(1);
}

Recovery::~Recovery() {
  writer_.waitForDone();
}

void Recovery::keep(std::vector<Draft> drafts) {
  if (drafts == kept_ && !has_failed_) return;
  kept_ = drafts;
  writer_.clear();  // What has not been begun is out of date.
  writer_.start([this, drafts = std::move(drafts)] {
    Message fault;
    try {
      write(drafts);
    } catch (const Failure& failure) {
      fault = failure.message();
    }
    has_failed_ = !fault.empty();
    QMetaObject::invokeMethod(this, [this, fault] { on_written(fault); }, Qt::QueuedConnection);
  });
}

void Recovery::write(const std::vector<Draft>& drafts) {
  if (drafts.empty()) {
    QFile::remove(path_);
    own_.reset();
  } else {
    make_drafts_folder(folder_);
    if (!own_ || !own_->is_granted()) own_ = std::make_unique<Claim>(path_);
    write_drafts(path_, drafts);
  }
  remove_discarded();
}

std::vector<Draft> Recovery::claim_abandoned() {
  std::vector<Draft> all;
  for (const QFileInfo& file :
       QDir(folder_).entryInfoList({"*.json", "*.json.lock"}, QDir::Files, QDir::Time | QDir::Reversed)) {
    try {
      // To claim a lock and let go of it clears away one that a kill has left.
      const bool is_lock = file.suffix() == "lock";
      auto claim = std::make_unique<Claim>(file.dir().filePath(is_lock ? file.completeBaseName() : file.fileName()));
      if (is_lock || !claim->is_granted()) continue;
      const std::vector<Draft> drafts = read_drafts(claim->path());
      if (!drafts.empty()) claimed_.push_back(std::move(claim));
      all.insert(all.end(), drafts.begin(), drafts.end());
    } catch (const Failure& failure) {
      on_written(failure.message());
    }
  }
  return all;
}

void Recovery::discard_abandoned() {
  writer_.waitForDone();
  std::ranges::move(std::exchange(claimed_, {}), std::back_inserter(discarded_));
  if (!has_failed_) remove_discarded();
}

void Recovery::remove_discarded() {
  for (const std::unique_ptr<Claim>& claim : std::exchange(discarded_, {})) QFile::remove(claim->path());
}

}  // namespace sindarin::studio
