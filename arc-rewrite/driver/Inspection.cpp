// Each report is merged as soon as it is made, so memory grows with the project's text, and not
// with how often its headers are included.
#include "driver/Inspection.h"

#include "driver/Heap.h"
#include "driver/Progress.h"
#include "driver/Request.h"

#include <clang/Tooling/Tooling.h>
#include <llvm/Support/ThreadPool.h>

#include <mutex>

namespace arc_rewrite {

llvm::Expected<Report> inspectAll(llvm::ArrayRef<RewriteRequest> requests, unsigned jobs,
                                  llvm::StringRef output) {
  Report whole;
  std::optional<std::string> clash;
  Progress progress(requests.size());
  std::mutex mutex;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(jobs));
  prepareHeapForThreads(std::min<size_t>(pool.getMaxConcurrency(), requests.size()));
  for (const RewriteRequest& request : requests)
    pool.async([&] {
      InputLog inputs;
      std::string diagnostics;
      llvm::raw_string_ostream stream(diagnostics);
      std::optional<Report> report = inspect(request, inputs, stream);
      llvm::Error error = checkNotAnInput(output, request, inputs);

      const std::scoped_lock lock(mutex);
      progress.advance(request.source, diagnostics);
      if (error)
        clash = llvm::toString(std::move(error));
      if (report)
        whole.merge(std::move(*report));
      else
        whole.refused.push_back(clang::tooling::getAbsolutePath(request.source));
    });
  pool.wait();
  if (clash)
    return llvm::createStringError(*clash);
  llvm::sort(whole.refused);
  return whole;
}

} // namespace arc_rewrite
