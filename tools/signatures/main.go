// Command signatures writes a table for package reference from .NET's reference assemblies.
//
//	go run ./tools/signatures -o TABLE.zip ASSEMBLY.dll...
//
// net10.zip has every assembly in the .NET SDK's packs/Microsoft.NETCore.App.Ref. net48.zip has those of Mono's
// 4.8-api folder that net48.txt lists.
package main

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"

	"artificers-scrollwork/internal/base/atomicfile"
	"artificers-scrollwork/internal/csharp/metadata"
	"artificers-scrollwork/internal/csharp/reference"
)

func main() {
	output := flag.String("o", "", "write the table to this `file`")
	flag.Parse()
	log.SetFlags(0)
	if *output == "" || flag.NArg() == 0 {
		log.Fatal("usage: signatures -o TABLE.zip ASSEMBLY.dll...")
	}
	if err := run(*output, flag.Args()); err != nil {
		log.Fatalf("signatures: %v", err)
	}
}

// run writes no times, and sorts the assemblies, so that the same input gives the same bytes.
func run(output string, paths []string) error {
	var table bytes.Buffer
	archive := zip.NewWriter(&table)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestCompression)
	})
	for _, path := range slices.Sorted(slices.Values(paths)) {
		if err := addAssembly(archive, path); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return atomicfile.Write(output, table.Bytes(), 0o666)
}

func addAssembly(archive *zip.Writer, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	assembly, err := metadata.Read(data)
	if err != nil {
		return err
	}
	// An assembly that only forwards its types still has a folder, so that a reference to it is known.
	if _, err := archive.Create(assembly.Name + "/"); err != nil {
		return err
	}
	for _, namespace := range assembly.Namespaces {
		name := assembly.Name + "/" + reference.FileName(namespace)
		if err := addFile(archive, name+reference.DeclarationsSuffix, namespace.Text); err != nil {
			return err
		}
		if err := addFile(archive, name+reference.HeadersSuffix, namespace.Headers); err != nil {
			return err
		}
	}
	return nil
}

func addFile(archive *zip.Writer, name, text string) error {
	w, err := archive.Create(name)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, text)
	return err
}
