package msbuild

import (
	"cmp"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
)

var (
	staticClass = regexp.MustCompile(`^\[([\w.]+)\]::`)
	memberName  = regexp.MustCompile(`^\s*\w+\s*`)
)

// function evaluates a chain of calls such as Name.Trim().Length or [MSBuild]::IsOSPlatform('Linux').
// It reports false for an unknown function. The known ones have no side effects and read no file.
func (e *evaluator) function(chain string) (value, bool) {
	var class, text, cause string
	if match := staticClass.FindStringSubmatch(chain); match != nil {
		class = strings.ToLower(match[1])
		chain = "." + chain[len(match[0]):]
	} else {
		name := propertyName.FindString(chain)
		receiver := e.property(name)
		text, cause = unescape(receiver.text), receiver.cause()
		chain = chain[len(name):]
	}
	for isVersion := false; chain != ""; {
		rest, ok := strings.CutPrefix(chain, ".")
		written := memberName.FindString(rest)
		if !ok || written == "" {
			return value{}, false
		}
		name := strings.ToLower(strings.TrimSpace(written))
		var args []string
		chain = rest[len(written):]
		if strings.HasPrefix(chain, "(") {
			size := parenthesizedSize(chain)
			if size == 0 {
				return value{}, false
			}
			for _, argument := range splitArguments(chain[1 : size-1]) {
				expanded := e.expand(argument)
				args = append(args, unescape(expanded.text))
				cause = cmp.Or(cause, expanded.cause())
			}
			chain = strings.TrimSpace(chain[size:])
		}
		switch {
		case class != "":
			text, ok = e.staticMember(class+"::"+name, args)
		case isVersion:
			text, ok = versionMember(text, name, args)
		default:
			text, ok = stringMember(text, name, args)
		}
		e.expanded += len(text)
		if !ok || e.expanded > maxExpanded {
			return value{}, false
		}
		isVersion = class == "system.version"
		class = ""
	}
	return guess(text, cause), true
}

// splitArguments splits a list at its commas, and takes the quotes off each argument.
func splitArguments(list string) []string {
	const quotes = "'\"`"
	if strings.TrimSpace(list) == "" {
		return nil
	}
	var args []string
	for start, i := 0, 0; i <= len(list); i++ {
		switch {
		case i == len(list) || list[i] == ',':
			argument := strings.TrimSpace(list[start:i])
			last := len(argument) - 1
			if last > 0 && argument[0] == argument[last] && strings.IndexByte(quotes, argument[0]) >= 0 {
				argument = argument[1:last]
			}
			args = append(args, argument)
			start = i + 1
		case list[i] == '(':
			i += cmp.Or(parenthesizedSize(list[i:]), len(list)-i) - 1
		case strings.IndexByte(quotes, list[i]) >= 0:
			i += cmp.Or(quotedSize(list[i:]), len(list)-i) - 1
		}
	}
	return args
}

func boolText(holds bool) string {
	if holds {
		return "True"
	}
	return "False"
}

// overload names a member by its number of arguments, as in "replace/2".
func overload(name string, args []string) string { return name + "/" + strconv.Itoa(len(args)) }

func stringMember(text, name string, args []string) (string, bool) {
	switch overload(name, args) {
	case "contains/1":
		return boolText(strings.Contains(text, args[0])), true
	case "startswith/1":
		return boolText(strings.HasPrefix(text, args[0])), true
	case "endswith/1":
		return boolText(strings.HasSuffix(text, args[0])), true
	case "equals/1":
		return boolText(text == args[0]), true
	case "tolower/0", "tolowerinvariant/0":
		return strings.ToLower(text), true
	case "toupper/0", "toupperinvariant/0":
		return strings.ToUpper(text), true
	case "trim/0":
		return strings.TrimSpace(text), true
	case "trimstart/1":
		return strings.TrimLeft(text, args[0]), true
	case "trimend/1":
		return strings.TrimRight(text, args[0]), true
	case "replace/2":
		if args[0] != "" && strings.Count(text, args[0])*len(args[1]) <= maxValueSize {
			return strings.ReplaceAll(text, args[0], args[1]), true
		}
	case "substring/1":
		runes := []rune(text)
		start, err := strconv.Atoi(args[0])
		if err == nil && start >= 0 && start <= len(runes) {
			return string(runes[start:]), true
		}
	}
	return "", false
}

func versionMember(text, name string, args []string) (string, bool) {
	if overload(name, args) != "compareto/1" {
		return "", false
	}
	order, ok := CompareVersions(text, args[0])
	return strconv.Itoa(order), ok
}

var versionOperators = map[string]string{
	"msbuild::versionequals/2": "=", "msbuild::versionnotequals/2": "<>",
	"msbuild::versionlessthan/2": "<", "msbuild::versionlessthanorequals/2": "<=",
	"msbuild::versiongreaterthan/2": ">", "msbuild::versiongreaterthanorequals/2": ">=",
}

func (e *evaluator) staticMember(name string, args []string) (string, bool) {
	const interop = "system.runtime.interopservices."
	if operator, isComparison := versionOperators[overload(name, args)]; isComparison {
		order, ok := CompareVersions(args[0], args[1])
		return boolText(isInOrder(order, operator)), ok
	}
	switch overload(name, args) {
	case "system.version::parse/1", "system.string::copy/1":
		return args[0], true
	case "system.string::isnullorempty/1":
		return boolText(args[0] == ""), true
	case "msbuild::valueordefault/2":
		return cmp.Or(args[0], args[1]), true
	case "msbuild::isosplatform/1", interop + "runtimeinformation::isosplatform/1":
		return boolText(strings.EqualFold(args[0], strings.Replace(runtime.GOOS, "darwin", "osx", 1))), true
	case interop + "osplatform::windows/0", interop + "osplatform::linux/0", interop + "osplatform::osx/0":
		return strings.ToUpper(strings.TrimPrefix(name, interop+"osplatform::")), true
	case "msbuild::isosunixlike/0":
		return boolText(runtime.GOOS != "windows"), true
	case "msbuild::gettargetframeworkidentifier/1":
		identifier := parseFramework(args[0]).Identifier
		return identifier, identifier != ""
	case "msbuild::istargetframeworkcompatible/2":
		holds, ok := parseFramework(args[0]).canUse(parseFramework(args[1]))
		return boolText(holds), ok
	case "msbuild::getpathoffileabove/1":
		return e.fileAbove(e.fileDir(), args[0]), true
	case "msbuild::getpathoffileabove/2":
		return e.fileAbove(absolute(e.dir, args[1]), args[0]), true
	case "msbuild::getdirectorynameoffileabove/2":
		if file := e.fileAbove(absolute(e.dir, args[0]), args[1]); file != "" {
			return filepath.Dir(file), true
		}
		return "", true
	}
	return "", false
}
