// What web/build.py has put in the site's folder for Teach.

interface Sheet {
  name: string;
  group: "build" | "lesson" | "worksheet" | "answers";
  english: string;
}

declare const FOR_TEACH: {
  sheets: Sheet[];
  images: { board: string; language: string; path: string }[];
};

export const { sheets, images } = FOR_TEACH;
