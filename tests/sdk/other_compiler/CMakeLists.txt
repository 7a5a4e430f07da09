cmake_minimum_required(VERSION 3.22)
project(Thrower LANGUAGES CXX)

find_package(Kansosen REQUIRED)

kansosen_add_plugin(thrower thrower.cpp)
