// Grand Central Dispatch with blocks and counted queues, in place of <dispatch/dispatch.h>. Like
// <arc/arc.h>, this opts a file in.
#pragma once

#ifdef __DISPATCH_PUBLIC__
#error "<arc/dispatch.h> takes the place of <dispatch/dispatch.h>; include only one in a file"
#endif

#include <arc/arc.h>
#include <arc/runtime/dispatch.h>

using namespace arc::gcd::api;

// NOLINTBEGIN(modernize-macro-to-enum): they are macros in libdispatch, and programs test for them.
#define NSEC_PER_SEC 1000000000ULL
#define NSEC_PER_MSEC 1000000ULL
#define NSEC_PER_USEC 1000ULL
#define USEC_PER_SEC 1000000ULL
#define MSEC_PER_SEC 1000ULL

#define DISPATCH_TIME_NOW 0ULL
#define DISPATCH_TIME_FOREVER (~0ULL)

#define DISPATCH_QUEUE_SERIAL nullptr
#define DISPATCH_QUEUE_CONCURRENT (&::arc::gcd::concurrentQueue)
#define DISPATCH_QUEUE_SERIAL_INACTIVE (&::arc::gcd::inactiveSerialQueue)
#define DISPATCH_QUEUE_CONCURRENT_INACTIVE (&::arc::gcd::inactiveConcurrentQueue)
#define DISPATCH_TARGET_QUEUE_DEFAULT nullptr
#define DISPATCH_CURRENT_QUEUE_LABEL nullptr
#define DISPATCH_APPLY_AUTO nullptr

#define DISPATCH_QUEUE_PRIORITY_HIGH 2
#define DISPATCH_QUEUE_PRIORITY_DEFAULT 0
#define DISPATCH_QUEUE_PRIORITY_LOW (-2)
#define DISPATCH_QUEUE_PRIORITY_BACKGROUND INT16_MIN

#define DISPATCH_SOURCE_TYPE_DATA_ADD ::arc::gcd::SourceType::DataAdd
#define DISPATCH_SOURCE_TYPE_DATA_OR ::arc::gcd::SourceType::DataOr
#define DISPATCH_SOURCE_TYPE_DATA_REPLACE ::arc::gcd::SourceType::DataReplace
#define DISPATCH_SOURCE_TYPE_READ ::arc::gcd::SourceType::Read
#define DISPATCH_SOURCE_TYPE_WRITE ::arc::gcd::SourceType::Write
#define DISPATCH_SOURCE_TYPE_SIGNAL ::arc::gcd::SourceType::Signal
#define DISPATCH_SOURCE_TYPE_TIMER ::arc::gcd::SourceType::Timer
#define DISPATCH_TIMER_STRICT 1
// NOLINTEND(modernize-macro-to-enum)
