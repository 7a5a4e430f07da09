cmake_minimum_required(VERSION 3.22)
project(Clobber LANGUAGES CXX)

find_package(Kansosen 0.1 REQUIRED)

kansosen_add_plugin(clobber plugin.cpp)
