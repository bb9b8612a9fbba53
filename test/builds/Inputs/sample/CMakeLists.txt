# A user's project. It fetches Arc if it is given a URL, and otherwise finds an installed copy.
cmake_minimum_required(VERSION 3.25)
project(Sample CXX)

if(ARC_URL)
  include(FetchContent)
  FetchContent_Declare(Arc GIT_REPOSITORY "${ARC_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Arc)
else()
  find_package(Arc 0.1 REQUIRED)
endif()

add_executable(app ../program.cpp)
target_enable_arc(app)
